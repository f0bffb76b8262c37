/** Decides which experiments run after a failure. Each folder below is one investigation. */
@NullMarked
package io.github.pafl.engine.internal.investigation;

import org.jspecify.annotations.NullMarked;
