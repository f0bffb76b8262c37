package io.github.pafl.maven.internal.recording;

import io.github.pafl.maven.internal.warning.Warning;
import java.util.List;

/** One execution of Surefire or Failsafe in one module. */
public record Recording(
    List<CodeLine> lines,
    List<RecordedClass> classes,
    List<TestResult> tests,
    List<Warning> warnings) {}
