/** The user's changes since a base, as edits that can be undone. */
@NullMarked
package io.github.pafl.engine.internal.change;

import org.jspecify.annotations.NullMarked;
