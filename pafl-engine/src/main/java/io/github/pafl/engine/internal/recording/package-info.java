/** What was observed of an execution of tests, and its file. */
@NullMarked
package io.github.pafl.engine.internal.recording;

import org.jspecify.annotations.NullMarked;
