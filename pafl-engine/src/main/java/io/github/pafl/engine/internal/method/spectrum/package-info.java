/**
 * Which tests ran which blocks, and the order that scores give. A block is a ranked line, by its
 * number.
 */
@NullMarked
package io.github.pafl.engine.internal.method.spectrum;

import org.jspecify.annotations.NullMarked;
