package io.github.pafl.maven.internal.rerun;

import static java.util.Objects.requireNonNull;

import io.github.pafl.agent.internal.journal.Problem;
import io.github.pafl.agent.internal.journal.Selection;
import io.github.pafl.maven.internal.attribution.JvmRun;
import io.github.pafl.maven.internal.collect.Observation;
import io.github.pafl.maven.internal.collect.WatchedExecution;
import io.github.pafl.maven.internal.recording.Verdict;
import io.github.pafl.maven.internal.warning.Warnings;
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
  private @Nullable String trouble;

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
    List<Selection> selections = selections(false);
    Map<Selection, Integer> order = new HashMap<>();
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
    List<String> different =
        missing.stream()
            .filter(t -> finished.contains(t) || !budget.isSpent())
            .map(t -> t.result().shortName())
            .toList();
    if (trouble != null && !missing.isEmpty()) {
      watched.explain(Warnings.rerunFailed(watched.execution().module().getArtifactId(), trouble));
    } else {
      if (!different.isEmpty()) {
        watched.explain(Warnings.notReproduced(different));
      }
      if (missing.size() > different.size()) {
        watched.explain(Warnings.budgetSpent(missing.size() - different.size(), budget.total()));
      }
    }
    watched.save();
  }

  private void record(List<Selection> selections, boolean failing) {
    if (selections.isEmpty() || trouble != null) {
      return;
    }
    try {
      runner.run(selections, directory -> {}, run -> take(run, failing));
    } catch (IOException e) {
      trouble = String.valueOf(e.getMessage());
    }
  }

  private void take(JvmRun run, boolean failing) {
    run.problems().stream()
        .filter(p -> p.kind() == Problem.RERUN_FAILED)
        .findFirst()
        .ifPresent(p -> trouble = p.subject() + ": " + p.detail());
    Map<String, List<Observation>> byClass =
        watched.observe(run).stream()
            .collect(Collectors.groupingBy(o -> o.run().name().className()));
    byClass.forEach(
        (className, observations) -> {
          List<Candidate> wanted = missing(className, failing);
          if (observations.stream().noneMatch(o -> o.run().verdict() == Verdict.INTERRUPTED)) {
            finished.addAll(wanted);
          }
          Reproduction.match(wanted, observations)
              .forEach((test, match) -> watched.recordedAgain(test.index(), match));
        });
  }

  private List<Selection> selections(boolean failing) {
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

  private int nearnessOf(Selection selection, Nearness nearness) {
    return nearness.of(selection.className, watched.execution().testClasses());
  }
}
