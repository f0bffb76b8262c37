/** Finds which change broke a test, by undoing changes. */
@NullMarked
package io.github.pafl.engine.internal.investigation.change;

import org.jspecify.annotations.NullMarked;
