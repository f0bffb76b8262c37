/** Edits the suspects in small ways, to grade them by what that does and to find a fix. */
@NullMarked
package io.github.pafl.engine.internal.investigation.mutation;

import org.jspecify.annotations.NullMarked;
