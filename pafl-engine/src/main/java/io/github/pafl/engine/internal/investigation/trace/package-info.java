/** Runs failing tests under the tracer. */
@NullMarked
package io.github.pafl.engine.internal.investigation.trace;

import org.jspecify.annotations.NullMarked;
