package io.github.pafl.engine.internal.investigation.change;

import static java.util.stream.Collectors.toSet;

import io.github.pafl.engine.internal.change.Base;
import io.github.pafl.engine.internal.change.Edit;
import io.github.pafl.engine.internal.change.FileChange;
import io.github.pafl.engine.internal.change.History;
import io.github.pafl.engine.internal.recording.Cause;
import io.github.pafl.engine.internal.recording.Finding;
import io.github.pafl.engine.internal.recording.Location;
import io.github.pafl.engine.internal.run.TestCase;
import io.github.pafl.engine.internal.warning.Warning;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;

/** Names the likeliest edits for the failures that no experiment has settled. */
final class Guesses {
  private static final int SHOWN = 3;

  private final List<Base> bases;
  private final History history;
  private final Ties ties;
  private final Predicate<Edit> mayMatter;
  private final BaseSearch search;
  private final Causes causes;
  private final Consumer<Warning> warnings;

  /** Failures that have the same likeliest edit share one guess. */
  private final Map<List<Edit>, Finding> shared = new LinkedHashMap<>();

  Guesses(
      List<Base> bases,
      History history,
      EditContext edits,
      BaseSearch search,
      Causes causes,
      Consumer<Warning> warnings) {
    this.bases = bases;
    this.history = history;
    this.search = search;
    this.causes = causes;
    this.warnings = warnings;
    ties = edits.ties();
    mayMatter = edits.mayMatter();
  }

  Map<TestCase, Finding> of(List<TestCase> failures) {
    Map<TestCase, Finding> guesses = new LinkedHashMap<>();
    Map<Cause, TestCase> firstWithRoot = new HashMap<>();
    for (TestCase test :
        failures.stream()
            .sorted(Comparator.comparingInt(one -> one.result().position().order()))
            .toList()) {
      // Of the tests that have one root cause, the first says the most about it.
      TestCase first =
          test.result().failure().causes().stream()
              .findFirst()
              .map(root -> firstWithRoot.computeIfAbsent(root, key -> test))
              .orElse(test);
      guessFor(test, first).ifPresent(finding -> guesses.put(test, finding));
    }
    return guesses;
  }

  private Optional<Finding> guessFor(TestCase test, TestCase first) {
    Optional<Base> green = bases.stream().filter(base -> search.passedAt(base, test)).findFirst();
    if (green.isPresent() && editsSince(green.get()).isEmpty()) {
      return history.lastGreen().map(Causes::unchangedSince);
    }
    Optional<Base> nearest =
        green.or(
            () ->
                firstWithEdits(
                    base ->
                        base.kind() != Base.Kind.LAST_GREEN
                            && !search.sides.belongsToOtherSide(test, base)));
    // A branch's changes hold the uncommitted ones, and a test that is newer still does not clear
    // them.
    Optional<Base> widest =
        green
            .or(
                () ->
                    firstWithEdits(
                        base ->
                            base.kind() == Base.Kind.FORK
                                && !search.sides.belongsToOtherSide(test, base)))
            .or(() -> nearest);
    return widest.flatMap(
        base ->
            nearest
                .flatMap(near -> search.newTestsAt(near).unchecked(test))
                .map(any -> search.newTestsAt(base).notPassing(test))
                .or(() -> likeliestEdits(first, base)));
  }

  private Optional<Finding> likeliestEdits(TestCase test, Base base) {
    Set<Location> latest = editsSince(bases.get(0)).stream().map(Edit::place).collect(toSet());
    Situations situations = search.situationsAt(base);
    List<Edit> candidates =
        situations.suspectsFor(test).stream()
            .filter(mayMatter)
            .filter(edit -> !situations.addsTestClass(edit))
            .toList();
    List<Edit> best =
        ties.likeliestFirst(candidates, test, edit -> latest.contains(edit.place())).stream()
            .filter(edit -> ties.of(edit, test).strength() > 0 && !search.hasCleared(edit, test))
            .limit(SHOWN)
            .toList();
    if (best.isEmpty()) {
      return Optional.empty();
    }
    List<Edit> shown =
        shared.keySet().stream()
            .filter(
                edits ->
                    edits.get(0).equals(best.get(0))
                        && edits.stream().noneMatch(edit -> search.hasCleared(edit, test)))
            .findFirst()
            .orElse(best);
    return Optional.of(
        shared.computeIfAbsent(
            shown, key -> causes.guessed(shown, base, test, search.noteOn(test))));
  }

  private Optional<Base> firstWithEdits(Predicate<Base> which) {
    return bases.stream().filter(which).filter(base -> !editsSince(base).isEmpty()).findFirst();
  }

  private List<Edit> editsSince(Base base) {
    return FileChange.editsOf(history.since(base, warnings));
  }
}
