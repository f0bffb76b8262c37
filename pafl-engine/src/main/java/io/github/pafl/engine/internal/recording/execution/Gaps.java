package io.github.pafl.engine.internal.recording.execution;

import static java.util.Objects.requireNonNull;

import io.github.pafl.agent.internal.journal.Outcome;
import io.github.pafl.agent.internal.journal.Problem;
import io.github.pafl.engine.internal.recording.TestResult;
import io.github.pafl.engine.internal.recording.attribution.JvmRun;
import io.github.pafl.engine.internal.recording.attribution.TestRun;
import io.github.pafl.engine.internal.warning.Warning;
import io.github.pafl.engine.internal.warning.Warnings;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Finds out why a recording lacks something, so that each cause gets one warning. */
final class Gaps {
  private Gaps() {}

  /** Warnings about the JVMs themselves and the classes in them. */
  static List<Warning> ofJvms(String module, List<JvmRun> jvms, List<JoinedTest> tests) {
    List<Warning> warnings = new ArrayList<>();
    for (JvmRun jvm : jvms) {
      Optional<TestRun> interrupted =
          jvm.tests().stream().filter(run -> run.verdict() == Outcome.INTERRUPTED).findFirst();
      if (interrupted.isPresent() && !outlivedJournal(jvm, tests)) {
        TestResult running = resultOf(interrupted.get(), tests);
        warnings.add(Warnings.jvmExited(running.shortName(), running.coverage() != null));
      } else if (outlivedJournal(jvm, tests)
          && problems(List.of(jvm), Problem.AGENT_FAILED).isEmpty()) {
        warnings.add(
            Warnings.damagedRecording(
                requireNonNull(jvm.journal().getParent()), requireNonNull(jvm.damage())));
      }
    }
    problems(jvms, Problem.AGENT_FAILED).stream()
        .limit(1)
        .forEach(problem -> warnings.add(Warnings.agentFailed(module, problem.detail())));
    warnings.addAll(ofClasses(jvms));
    return warnings;
  }

  /** Why tests have no coverage, where no other warning says so. */
  static Optional<Warning> ofCoverage(ExecutionFacts facts, List<JoinedTest> tests) {
    List<JoinedTest> missing =
        tests.stream().filter(test -> test.result().lacksCoverage()).toList();
    if (missing.isEmpty()) {
      return Optional.empty();
    }
    if (!facts.forks()) {
      return Optional.of(Warnings.noFork(facts.module(), missing.size()));
    }
    return Optional.of(
        missing.stream().anyMatch(JoinedTest::ranInParallel)
            ? Warnings.parallelTests(facts.module(), missing.size())
            : Warnings.nothingRecorded(facts.module(), missing.size()));
  }

  static List<Warning> ofClasses(List<JvmRun> jvms) {
    List<Warning> warnings = new ArrayList<>();
    List<JvmRun.AgentProblem> classes = problems(jvms, Problem.CLASS_NOT_INSTRUMENTED);
    if (!classes.isEmpty()) {
      warnings.add(Warnings.classNotInstrumented(subjects(classes), classes.get(0).detail()));
    }
    List<JvmRun.AgentProblem> hidden = problems(jvms, Problem.CLASS_HIDDEN);
    if (!hidden.isEmpty()) {
      warnings.add(Warnings.classHidden(subjects(hidden), hidden.get(0).detail()));
    }
    List<JvmRun.AgentProblem> methods = problems(jvms, Problem.METHOD_TOO_LARGE);
    if (!methods.isEmpty()) {
      warnings.add(Warnings.methodTooLarge(subjects(methods)));
    }
    return warnings;
  }

  /** Whether Surefire heard of tests after the journal stops: the JVM lived, the file did not. */
  static boolean outlivedJournal(JvmRun jvm, List<JoinedTest> tests) {
    return jvm.damage() != null
        && tests.stream().anyMatch(test -> test.run() == null && test.result().lacksCoverage());
  }

  private static TestResult resultOf(TestRun run, List<JoinedTest> tests) {
    return tests.stream().filter(test -> run.equals(test.run())).findFirst().orElseThrow().result();
  }

  private static List<JvmRun.AgentProblem> problems(List<JvmRun> jvms, Problem kind) {
    return jvms.stream().flatMap(j -> j.problems().stream()).filter(p -> p.kind() == kind).toList();
  }

  private static List<String> subjects(List<JvmRun.AgentProblem> problems) {
    return problems.stream().map(p -> p.subject().replace('/', '.')).distinct().sorted().toList();
  }
}
