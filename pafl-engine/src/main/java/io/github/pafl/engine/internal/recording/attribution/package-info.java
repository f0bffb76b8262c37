/** Decides from a test JVM's journal which test each line belongs to. */
@NullMarked
package io.github.pafl.engine.internal.recording.attribution;

import org.jspecify.annotations.NullMarked;
