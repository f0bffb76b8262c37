/** Backward slices of a run's dependence graph, and their pruning by confidence. */
@NullMarked
package io.github.pafl.engine.internal.method.slice;

import org.jspecify.annotations.NullMarked;
