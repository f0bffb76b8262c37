/** Stored traces as dependence graphs. */
@NullMarked
package io.github.pafl.engine.internal.recording.trace;

import org.jspecify.annotations.NullMarked;
