/** Bayesian diagnosis of several faults (Abreu, Zoeteweij and van Gemund, 2008). */
@NullMarked
package io.github.pafl.engine.internal.diagnosis;

import org.jspecify.annotations.NullMarked;
