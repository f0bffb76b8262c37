package io.github.pafl.maven.internal.rerun;

import static java.util.Objects.requireNonNull;

import io.github.pafl.agent.internal.journal.Problem;
import io.github.pafl.agent.internal.journal.Selection;
import io.github.pafl.agent.internal.journal.Site;
import io.github.pafl.agent.internal.journal.TraceReader;
import io.github.pafl.agent.internal.journal.TraceSettings;
import io.github.pafl.maven.internal.attribution.JvmRun;
import io.github.pafl.maven.internal.attribution.TestRun;
import io.github.pafl.maven.internal.collect.WatchedExecution;
import io.github.pafl.maven.internal.recording.Coverage;
import io.github.pafl.maven.internal.recording.TestResult;
import io.github.pafl.maven.internal.recording.Verdict;
import io.github.pafl.maven.internal.settings.TestPattern;
import io.github.pafl.maven.internal.warning.Warnings;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Runs one execution's failing tests again under the tracer, and stores their traces. */
final class Tracing {
  /** The most test methods of one execution that are traced. */
  private static final int MAX_METHODS = 100;

  private static final int MAX_NODES = 160 << 16;

  /** What Maven's heap must have for each node, to slice a trace. */
  private static final int BYTES_PER_NODE = 48;

  private static final long MAVENS_OWN_BYTES = 40 << 20;

  private final WatchedExecution watched;
  private final TestRunner runner;
  private final Budget budget;
  private final Permissions permissions;
  private final List<Candidate> failing;
  private final Set<Candidate> untraced = new LinkedHashSet<>();
  private final Set<Candidate> ranAgain = new HashSet<>();
  private final List<JvmRun.AgentProblem> gaps = new ArrayList<>();
  private @Nullable String trouble;

  Tracing(WatchedExecution watched, TestRunner runner, Budget budget, TestPattern wanted) {
    this.watched = watched;
    this.runner = runner;
    this.budget = budget;
    permissions = new Permissions(watched);
    List<Candidate> all = permissions.candidates().stream().filter(Tracing::hasSuspects).toList();
    failing =
        all.stream()
            .filter(test -> wanted.isEmpty() || wanted.matches(test.result().id()))
            .toList();
  }

  List<Candidate> failing() {
    return failing;
  }

  /**
   * Traces the tests.
   *
   * @param leaders the tests to trace before any other
   */
  void run(Predicate<TestResult> leaders) {
    Map<List<String>, List<Candidate>> byMethod =
        failing.stream()
            .sorted(Comparator.comparing(test -> !leaders.test(test.result())))
            .collect(
                Collectors.groupingBy(
                    test -> List.of(test.testClass(), test.key()),
                    LinkedHashMap::new,
                    Collectors.toList()));
    List<Candidate> first = new ArrayList<>();
    List<Candidate> others = new ArrayList<>();
    byMethod.values().stream()
        .limit(MAX_METHODS)
        .forEach(tests -> (leaders.test(tests.get(0).result()) ? first : others).addAll(tests));
    untraced.addAll(first);
    untraced.addAll(others);
    List<Selection> selections = new ArrayList<>(permissions.select(first, true));
    selections.addAll(permissions.select(others, true));

    try {
      runner.run(
          selections,
          new TraceSettings(maxNodes(), watched.settings().values())::write,
          this::take);
    } catch (IOException e) {
      trouble = String.valueOf(e.getMessage());
    }
    explain();
    watched.save();
  }

  static int maxNodes() {
    return (int)
        Math.min(
            MAX_NODES,
            Math.max(Runtime.getRuntime().maxMemory() - MAVENS_OWN_BYTES, 4 << 20)
                / BYTES_PER_NODE);
  }

  private static boolean hasSuspects(Candidate test) {
    Coverage coverage = test.result().coverage();
    return test.failed() && coverage != null && !coverage.lines().isEmpty();
  }

  private void take(JvmRun run) throws IOException {
    for (JvmRun.AgentProblem problem : run.problems()) {
      if (problem.kind() == Problem.NOT_TRACED) {
        gaps.add(problem);
      } else if (problem.kind() == Problem.RERUN_FAILED || problem.kind() == Problem.AGENT_FAILED) {
        trouble = problem.subject() + ": " + problem.detail();
      }
    }
    Set<List<String>> ended = new HashSet<>();
    for (TestRun test : run.tests()) {
      if (test.verdict() != Verdict.INTERRUPTED) {
        test.name()
            .names
            .forEach(name -> ended.add(List.of(test.name().className(), Selection.methodOf(name))));
      }
    }
    untraced.stream()
        .filter(test -> ended.contains(List.of(test.testClass(), test.method())))
        .forEach(ranAgain::add);
    for (Path file : watched.agent().traces()) {
      keep(file);
    }
  }

  private void keep(Path file) throws IOException {
    Map<Candidate, Integer> matches;
    List<Site> sites;
    try (TraceReader reader = new TraceReader(file.toFile())) {
      matches = Reproduction.matchTraced(List.copyOf(untraced), reader.failures());
      sites = reader.sites();
    }
    if (!matches.isEmpty()) {
      Map<Integer, Integer> byTest = new TreeMap<>();
      matches.forEach((test, index) -> byTest.put(test.index(), index));
      watched.traced(
          file,
          byTest,
          sites.stream()
              .filter(site -> !site.code.main)
              .map(site -> site.code.source)
              .distinct()
              .toList());
      untraced.removeAll(matches.keySet());
    }
  }

  private void explain() {
    Map<Boolean, List<String>> names =
        untraced.stream()
            .collect(
                Collectors.partitioningBy(
                    test -> ranAgain.contains(test) || !budget.isSpent(),
                    Collectors.mapping(test -> test.result().shortName(), Collectors.toList())));
    List<String> different = requireNonNull(names.get(true));
    List<String> late = requireNonNull(names.get(false));
    if (trouble != null && !untraced.isEmpty()) {
      watched.warn(Warnings.tracingFailed(watched.execution().module().getArtifactId(), trouble));
      return;
    }
    if (!different.isEmpty()) {
      watched.warn(Warnings.notReproducedInTrace(different));
    }
    if (!late.isEmpty()) {
      watched.warn(Warnings.budgetSpentInTrace(late, budget.total()));
    }
    if (!gaps.isEmpty()) {
      watched.warn(
          Warnings.notTraced(
              gaps.get(0).subject().replace('/', '.'), gaps.get(0).detail(), gaps.size() - 1));
    }
  }
}
