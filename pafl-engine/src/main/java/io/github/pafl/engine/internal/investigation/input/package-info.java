/** Narrows the input of a failing test. */
@NullMarked
package io.github.pafl.engine.internal.investigation.input;

import org.jspecify.annotations.NullMarked;
