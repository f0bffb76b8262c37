package io.github.pafl.maven.internal.rerun;

import static java.util.Objects.requireNonNull;

import io.github.pafl.agent.internal.journal.JvmDescription;
import io.github.pafl.agent.internal.journal.Problem;
import io.github.pafl.agent.internal.journal.Selection;
import io.github.pafl.maven.internal.attribution.JvmRun;
import io.github.pafl.maven.internal.collect.JoinedTest;
import io.github.pafl.maven.internal.collect.Observation;
import io.github.pafl.maven.internal.collect.WatchedExecution;
import io.github.pafl.maven.internal.recording.TestId;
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
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Fills in the coverage that one execution could not record in place. */
final class Rerecording {
  private final InProcessJvm inProcess;
  private final WatchedExecution watched;
  private final Budget budget;
  private final Map<String, List<Unrecorded>> missingByClass = new LinkedHashMap<>();
  private final Map<String, Set<String>> permittedByClass = new HashMap<>();
  private final Set<Unrecorded> finished = new HashSet<>();
  private @Nullable String trouble;

  Rerecording(InProcessJvm inProcess, WatchedExecution watched, Budget budget) {
    this.inProcess = inProcess;
    this.watched = watched;
    this.budget = budget;
    List<JoinedTest> tests = watched.tests();
    Predicate<TestId> permitted =
        id -> watched.settings().rerun().permits(id, watched.execution().isFailsafe());
    // Where a nested test's own class is unknown, it cannot be run without its namesakes.
    Set<List<String>> barred =
        tests.stream()
            .map(test -> test.result().id())
            .filter(permitted.negate())
            .map(id -> List.of(id.testClass(), id.method()))
            .collect(Collectors.toSet());
    for (int i = 0; i < tests.size(); i++) {
      TestId id = tests.get(i).result().id();
      boolean ownClassKnown = watched.isTestClass(id.className());
      if (!permitted.test(id)
          || (!ownClassKnown && barred.contains(List.of(id.testClass(), id.method())))) {
        continue;
      }
      String key = Selection.key(ownClassKnown ? id.className() : "", id.method());
      if (!id.method().isEmpty()) {
        permittedByClass.computeIfAbsent(id.testClass(), c -> new TreeSet<>()).add(key);
      }
      if (watched.canRecordAgain(tests.get(i))) {
        missingByClass
            .computeIfAbsent(id.testClass(), c -> new ArrayList<>())
            .add(new Unrecorded(i, tests.get(i).result(), key));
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
    List<Unrecorded> missing =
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
      JvmDescription jvm =
          watched.execution().forks()
              ? watched
                  .jvm()
                  .orElseThrow(() -> new IOException("its JVM left no description of itself"))
              : inProcess.describe(watched.execution());
      new TestRunner(watched, jvm, budget).run(selections, run -> take(run, failing));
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
          List<Unrecorded> wanted = missing(className, failing);
          if (observations.stream().noneMatch(o -> o.run().verdict() == Verdict.INTERRUPTED)) {
            finished.addAll(wanted);
          }
          Reproduction.match(wanted, observations)
              .forEach((test, match) -> watched.recordedAgain(test.index(), match));
        });
  }

  private List<Selection> selections(boolean failing) {
    List<Selection> selections = new ArrayList<>();
    for (String className : missingByClass.keySet()) {
      List<String> methods =
          missing(className, failing).stream().map(Unrecorded::key).distinct().toList();
      if (!methods.isEmpty()) {
        List<String> permitted = List.copyOf(permittedByClass.getOrDefault(className, Set.of()));
        selections.add(new Selection(className, methods, permitted, failing));
      }
    }
    return selections;
  }

  /** The class's failing tests, with the other invocations of their methods, or the rest. */
  private List<Unrecorded> missing(String className, boolean failing) {
    List<Unrecorded> all = missingByClass.getOrDefault(className, List.of());
    Set<String> failingMethods =
        all.stream().filter(Unrecorded::failed).map(Unrecorded::key).collect(Collectors.toSet());
    return all.stream().filter(test -> failingMethods.contains(test.key()) == failing).toList();
  }

  private int nearnessOf(Selection selection, Nearness nearness) {
    return nearness.of(selection.className, watched.execution().testClasses());
  }
}
