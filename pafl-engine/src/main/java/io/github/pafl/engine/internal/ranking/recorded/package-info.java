/** Ranks a build's recordings: merges them, slices their traces and gathers their evidence. */
@NullMarked
package io.github.pafl.engine.internal.ranking.recorded;

import org.jspecify.annotations.NullMarked;
