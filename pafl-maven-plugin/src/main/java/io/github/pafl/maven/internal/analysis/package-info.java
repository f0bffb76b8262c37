/** Turns a build's recordings into the engine's input, and its ranking into the report model. */
@NullMarked
package io.github.pafl.maven.internal.analysis;

import org.jspecify.annotations.NullMarked;
