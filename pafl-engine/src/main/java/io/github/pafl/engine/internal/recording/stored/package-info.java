/** Recordings of earlier builds: whether they still hold, and how they merge. */
@NullMarked
package io.github.pafl.engine.internal.recording.stored;

import org.jspecify.annotations.NullMarked;
