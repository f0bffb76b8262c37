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
import io.github.pafl.maven.internal.warning.RerunWarnings;
import io.github.pafl.maven.internal.workspace.AgentDirectory;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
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
  private final Map<Candidate, TestRun> differing = new HashMap<>();
  private @Nullable IOException trouble;

  Tracing(WatchedExecution watched, TestRunner runner, Budget budget, TestPattern wanted) {
    this.watched = watched;
    this.runner = runner;
    this.budget = budget;
    permissions = new Permissions(watched);
    List<Candidate> all = permissions.candidates().stream().filter(Tracing::hasSuspects).toList();
    failing = all.stream().filter(test -> wanted.isEmpty() || wanted.matches(test.id())).toList();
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
    List<ForkSelection> selections = new ArrayList<>(permissions.select(first, true));
    selections.addAll(permissions.select(others, true));

    try {
      runner.run(
          selections,
          new TraceSettings(maxNodes(), watched.settings().values())::write,
          this::take);
    } catch (IOException e) {
      trouble = e;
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

  private void take(JvmRun run, AgentDirectory agent) throws IOException {
    for (JvmRun.AgentProblem problem : run.problems()) {
      if (problem.kind() == Problem.NOT_TRACED) {
        gaps.add(problem);
      } else if (problem.kind() == Problem.RERUN_FAILED || problem.kind() == Problem.AGENT_FAILED) {
        trouble = new IOException(problem.subject() + ": " + problem.detail());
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
    // The traces hold the JVM's failures in the order of its journal.
    List<TestRun> failed =
        run.tests().stream()
            .filter(
                test -> test.verdict().asReported() == Verdict.FAILED && !test.trace().isEmpty())
            .toList();
    Map<Candidate, Integer> matches =
        Reproduction.matchRuns(List.copyOf(untraced), failed, Candidate::isReproducedBy);
    int first = 0;
    for (Path file : agent.traces()) {
      first += keep(file, first, matches);
    }
    Set<TestRun> taken = matches.values().stream().map(failed::get).collect(Collectors.toSet());
    Reproduction.differing(
            List.copyOf(untraced),
            run.tests().stream().filter(test -> !taken.contains(test)).toList())
        .forEach(differing::putIfAbsent);
  }

  /**
   * Stores a trace if it has any of the matches, and gives the number of its failures.
   *
   * @param first the index of its first failure among those of its JVM
   */
  private int keep(Path file, int first, Map<Candidate, Integer> matches) throws IOException {
    int count;
    List<Site> sites;
    try (TraceReader reader = new TraceReader(file.toFile())) {
      count = reader.failures().size();
      sites = reader.sites();
    }
    Map<Integer, Integer> byTest = new TreeMap<>();
    matches.forEach(
        (test, index) -> {
          if (index >= first && index < first + count) {
            byTest.put(test.index(), index - first);
            untraced.remove(test);
          }
        });
    if (!byTest.isEmpty()) {
      watched.traced(
          file,
          byTest,
          sites.stream()
              .filter(site -> !site.code.main)
              .map(site -> site.code.source)
              .distinct()
              .toList());
    }
    return count;
  }

  private void explain() {
    Map<Boolean, List<Candidate>> byReason =
        untraced.stream()
            .collect(
                Collectors.partitioningBy(test -> ranAgain.contains(test) || !budget.isSpent()));
    List<Candidate> different = requireNonNull(byReason.get(true));
    List<String> late =
        requireNonNull(byReason.get(false)).stream()
            .map(test -> test.result().shortName())
            .toList();
    if (trouble != null && !untraced.isEmpty()) {
      String module = watched.execution().module().getArtifactId();
      String cause = String.valueOf(trouble.getMessage());
      watched.warn(
          trouble instanceof NotMirroredException
              ? RerunWarnings.notMirrored(module, cause)
              : RerunWarnings.tracingFailed(module, cause));
      return;
    }
    if (!different.isEmpty()) {
      watched.warn(Reproduction.warning(different, differing, "is ranked without a trace"));
    }
    if (!late.isEmpty()) {
      watched.warn(RerunWarnings.budgetSpentInTrace(late, budget.total()));
    }
    if (!gaps.isEmpty()) {
      watched.warn(
          RerunWarnings.notTraced(
              gaps.get(0).subject().replace('/', '.'), gaps.get(0).detail(), gaps.size() - 1));
    }
  }
}
