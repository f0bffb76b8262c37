/**
 * Says of a test that ran out of time where the time went, or which threads wait for each other.
 */
@NullMarked
package io.github.pafl.engine.internal.investigation.hang;

import org.jspecify.annotations.NullMarked;
