package io.github.pafl.engine.internal.recording.execution;

import io.github.pafl.engine.internal.recording.Provenance;

/**
 * What the build says of one execution of tests.
 *
 * @param module its name, for warnings
 * @param forks false if the tests ran in the build's own JVM, which takes no agent
 * @param retries whether a test that fails runs again in the build
 */
public record ExecutionFacts(
    String module, boolean forks, boolean retries, Provenance provenance) {}
