/** Predicate switching, relevant slicing and delta debugging, over any way to run an experiment. */
@NullMarked
package io.github.pafl.engine.internal.method.experiment;

import org.jspecify.annotations.NullMarked;
