/**
 * Finds out why a test ends otherwise when it runs again: other tests, chance, or its own leavings.
 */
@NullMarked
package io.github.pafl.engine.internal.investigation.order;

import org.jspecify.annotations.NullMarked;
