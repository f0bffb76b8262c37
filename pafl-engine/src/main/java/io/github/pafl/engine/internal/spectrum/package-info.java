/** What the tests ran and how they ended: the input of every analysis. */
@NullMarked
package io.github.pafl.engine.internal.spectrum;

import org.jspecify.annotations.NullMarked;
