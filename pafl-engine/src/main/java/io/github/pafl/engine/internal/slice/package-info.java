/** Dynamic slices of a dependence graph, and their pruning by confidence. */
@NullMarked
package io.github.pafl.engine.internal.slice;

import org.jspecify.annotations.NullMarked;
