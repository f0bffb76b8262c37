package io.github.pafl.maven.internal.rerun;

import static java.util.Objects.requireNonNull;

import io.github.pafl.agent.internal.journal.Problem;
import io.github.pafl.maven.internal.attribution.JvmRun;
import io.github.pafl.maven.internal.attribution.TestRun;
import io.github.pafl.maven.internal.collect.Observation;
import io.github.pafl.maven.internal.collect.WatchedExecution;
import io.github.pafl.maven.internal.recording.Verdict;
import io.github.pafl.maven.internal.warning.RerunWarnings;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Fills in the coverage that one execution could not record in place. */
final class Rerecording {
  private final TestRunner runner;
  private final WatchedExecution watched;
  private final Budget budget;
  private final Map<String, List<Candidate>> missingByClass = new LinkedHashMap<>();
  private final Permissions permissions;
  private final Set<Candidate> finished = new HashSet<>();
  private final Map<Candidate, TestRun> differing = new HashMap<>();
  private @Nullable IOException trouble;

  Rerecording(WatchedExecution watched, TestRunner runner, Budget budget) {
    this.watched = watched;
    this.runner = runner;
    this.budget = budget;
    permissions = new Permissions(watched);
    for (Candidate test : permissions.candidates()) {
      if (watched.canRecordAgain(watched.tests().get(test.index()))) {
        missingByClass.computeIfAbsent(test.testClass(), c -> new ArrayList<>()).add(test);
      }
    }
  }

  int size() {
    return missingByClass.values().stream().mapToInt(List::size).sum();
  }

  boolean hasFailing() {
    return !selections(true).isEmpty();
  }

  void recordFailing() {
    record(selections(true), true);
  }

  /** The nearness of the nearest class that has passing tests to record. */
  int nearest(Nearness nearness) {
    return selections(false).stream().mapToInt(s -> nearnessOf(s, nearness)).max().orElse(0);
  }

  void recordPassing(Nearness nearness) {
    List<ForkSelection> selections = new ArrayList<>(selections(false));
    Map<ForkSelection, Integer> order = new HashMap<>();
    selections.forEach(selection -> order.put(selection, nearnessOf(selection, nearness)));
    selections.sort(Comparator.comparing(s -> -requireNonNull(order.get(s))));
    record(selections, false);
  }

  /** Says why tests are still missing, and stores what was gained. */
  void finish(boolean triedPassing) {
    List<Candidate> missing =
        missingByClass.values().stream()
            .flatMap(List::stream)
            .filter(t -> triedPassing || t.failed())
            .filter(test -> watched.tests().get(test.index()).result().lacksCoverage())
            .toList();
    List<Candidate> different =
        missing.stream().filter(t -> finished.contains(t) || !budget.isSpent()).toList();
    if (trouble != null && !missing.isEmpty()) {
      String module = watched.execution().module().getArtifactId();
      String cause = String.valueOf(trouble.getMessage());
      watched.explain(
          trouble instanceof NotMirroredException
              ? RerunWarnings.notMirrored(module, cause)
              : RerunWarnings.rerunFailed(module, cause));
    } else {
      if (!different.isEmpty()) {
        watched.explain(Reproduction.warning(different, differing, "has no coverage"));
      }
      if (missing.size() > different.size()) {
        watched.explain(
            RerunWarnings.budgetSpent(missing.size() - different.size(), budget.total()));
      }
    }
    watched.save();
  }

  private void record(List<ForkSelection> selections, boolean failing) {
    if (selections.isEmpty() || trouble != null) {
      return;
    }
    try {
      runner.run(selections, directory -> {}, (run, agent) -> take(run, failing));
    } catch (IOException e) {
      trouble = e;
    }
  }

  private void take(JvmRun run, boolean failing) {
    run.problems().stream()
        .filter(p -> p.kind() == Problem.RERUN_FAILED)
        .findFirst()
        .ifPresent(p -> trouble = new IOException(p.subject() + ": " + p.detail()));
    Map<String, List<Observation>> byClass =
        watched.observe(run).stream()
            .collect(Collectors.groupingBy(o -> o.run().name().className()));
    byClass.forEach(
        (className, observations) -> {
          List<Candidate> wanted = missing(className, failing);
          if (observations.stream().noneMatch(o -> o.run().verdict() == Verdict.INTERRUPTED)) {
            finished.addAll(wanted);
          }
          List<Candidate> open =
              wanted.stream()
                  .filter(test -> watched.tests().get(test.index()).result().lacksCoverage())
                  .toList();
          Map<Candidate, Observation> matches = Reproduction.match(open, observations);
          matches.forEach((test, match) -> watched.recordedAgain(test.index(), match));
          if (matches.size() < open.size()) {
            Set<Observation> taken = Set.copyOf(matches.values());
            differing.putAll(
                Reproduction.differing(
                    open.stream().filter(test -> !matches.containsKey(test)).toList(),
                    observations.stream()
                        .filter(each -> !taken.contains(each))
                        .map(Observation::run)
                        .toList()));
          }
        });
  }

  private List<ForkSelection> selections(boolean failing) {
    return permissions.select(
        missingByClass.keySet().stream().flatMap(name -> missing(name, failing).stream()).toList(),
        failing);
  }

  /** The class's failing tests, with the other invocations of their methods, or the rest. */
  private List<Candidate> missing(String className, boolean failing) {
    List<Candidate> all = missingByClass.getOrDefault(className, List.of());
    Set<String> failingMethods =
        all.stream().filter(Candidate::failed).map(Candidate::key).collect(Collectors.toSet());
    return all.stream().filter(test -> failingMethods.contains(test.key()) == failing).toList();
  }

  private int nearnessOf(ForkSelection selection, Nearness nearness) {
    return nearness.of(selection.selection().className, watched.execution().testClasses());
  }
}
