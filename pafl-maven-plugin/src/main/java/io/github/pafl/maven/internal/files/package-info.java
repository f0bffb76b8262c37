/** Helpers for paths. */
@NullMarked
package io.github.pafl.maven.internal.files;

import org.jspecify.annotations.NullMarked;
