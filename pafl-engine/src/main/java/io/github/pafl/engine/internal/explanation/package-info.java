/** Puts a ranking, its slices and its findings into words. */
@NullMarked
package io.github.pafl.engine.internal.explanation;

import org.jspecify.annotations.NullMarked;
