/** Joins the test runner's verdicts to the agent's runs, and builds the recording. */
@NullMarked
package io.github.pafl.engine.internal.recording.execution;

import org.jspecify.annotations.NullMarked;
