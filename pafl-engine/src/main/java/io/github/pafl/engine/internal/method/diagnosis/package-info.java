/** The sets of faults that explain all failures. */
@NullMarked
package io.github.pafl.engine.internal.method.diagnosis;

import org.jspecify.annotations.NullMarked;
