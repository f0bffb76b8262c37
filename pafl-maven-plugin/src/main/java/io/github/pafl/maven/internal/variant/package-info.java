/** Builds variants of the project in a copy: directly where that is faithful, and else by Maven. */
@NullMarked
package io.github.pafl.maven.internal.variant;

import org.jspecify.annotations.NullMarked;
