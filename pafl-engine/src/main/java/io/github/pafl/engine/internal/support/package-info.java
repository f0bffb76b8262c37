/** Small helpers for files and text. */
@NullMarked
package io.github.pafl.engine.internal.support;

import org.jspecify.annotations.NullMarked;
