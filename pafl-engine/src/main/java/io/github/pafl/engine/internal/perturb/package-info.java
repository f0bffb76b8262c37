/** Asks "what if" of a failing test, after ExPert (Gupta and Gupta). */
@NullMarked
package io.github.pafl.engine.internal.perturb;

import org.jspecify.annotations.NullMarked;
