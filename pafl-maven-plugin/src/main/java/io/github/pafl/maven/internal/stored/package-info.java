/** Recordings of earlier builds, and how much of them still holds. */
@NullMarked
package io.github.pafl.maven.internal.stored;

import org.jspecify.annotations.NullMarked;
