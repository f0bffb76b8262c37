package io.github.pafl.engine.internal.investigation.change;

import static java.util.stream.Collectors.toSet;

import io.github.pafl.engine.internal.change.Edit;
import io.github.pafl.engine.internal.change.FileChange;
import io.github.pafl.engine.internal.change.Parts;
import io.github.pafl.engine.internal.change.Renames;
import io.github.pafl.engine.internal.run.TestCase;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Looks for the cause of each failure among the changes since one base. */
final class Undoing {
  private static final int LIKELIEST = 2;

  /** What the search came to for one test. */
  sealed interface Result {}

  /** With these edits undone, the tests passed more than once. */
  record Explained(Search.Found found, Set<TestCase> tests, boolean failsOnOldCode)
      implements Result {}

  /** The budget ended when undoing these had made it pass. */
  record Narrowed(List<Edit> suspects) implements Result {}

  /** It fails in the same way at the base or, being new, on the base's main code. */
  record FailedBefore(boolean isNew) implements Result {}

  /** The test is new, and cannot run on the base's main code. Nor can it on any older. */
  record TooNew() implements Result {}

  /** Nothing can be said. */
  record Unknown() implements Result {}

  private final List<FileChange> changes;
  private final Trials trials;
  private final Ties ties;
  private final Predicate<Edit> inTests;
  private final Companions companions;

  private boolean outOfTime;

  Undoing(List<FileChange> changes, Trials trials, Ties ties, Predicate<Edit> inTests) {
    this.changes = changes;
    this.trials = trials;
    this.ties = ties;
    this.inTests = inTests;
    companions =
        new Companions(
            edits -> trials.errorsOf(FileChange.undoing(edits)), trials::lastBuildWasQuick);
  }

  boolean isOutOfTime() {
    return outOfTime;
  }

  /**
   * Searches for one test.
   *
   * @param open the tests that have no cause yet, which the same edits may explain
   * @param hopeful whether to try the likeliest edits before it is known that the base passes
   */
  Result explain(TestCase test, Collection<TestCase> open, boolean hopeful) {
    Search search = new Search(oracleFor(test), inTests);
    // A test stays as it is for as long as undoing main code can explain its failure.
    List<Edit> edits = ordered(FileChange.editsOf(changes), test);
    try {
      List<Edit> main = edits.stream().filter(inTests.negate()).toList();
      boolean passes =
          main.stream()
              .filter(edit -> hopeful && !edit.onlyListsImports())
              .limit(LIKELIEST)
              .anyMatch(edit -> search.passes(List.of(edit), edits));
      Trials.Verdict onOldCode =
          passes ? Trials.Verdict.PASSED : onOldCode(test, main, edits, search);
      if (onOldCode != Trials.Verdict.PASSED) {
        Trials.Verdict atBase = trials.verdict(FileChange.restoring(changes), test, true);
        Trials.Verdict without =
            atBase == Trials.Verdict.MISSING ? aloneNew(test, edits, onOldCode, search) : atBase;
        if (without == Trials.Verdict.SAME) {
          // What no variant can undo may still be the cause.
          return changes.stream().map(FileChange::path).anyMatch(trials::cannotUndo)
              ? new Unknown()
              : new FailedBefore(atBase == Trials.Verdict.MISSING);
        } else if (without != Trials.Verdict.PASSED) {
          return atBase == Trials.Verdict.MISSING ? new TooNew() : new Unknown();
        } else if (atBase == Trials.Verdict.PASSED) {
          search.suspect(
              edits.stream().sorted(Comparator.comparing(inTests.negate()::test)).toList());
        }
      }
      Search.Found found = toLines(search.narrow(), test);

      Set<TestCase> tests =
          trials.passingRepeatedly(
              FileChange.undoing(found.undone()), open, 1 + trials.repeatsFor(List.of(test)));
      return tests.contains(test)
          ? new Explained(found, tests, onOldCode == Trials.Verdict.SAME)
          : new Unknown();
    } catch (Trials.OutOfTime e) {
      outOfTime = true;
      return search.suspects().isEmpty() ? new Unknown() : new Narrowed(search.suspects());
    }
  }

  /** How a new test ends when the other edits of tests, such as a fixture's, are undone too. */
  private Trials.Verdict aloneNew(
      TestCase test, List<Edit> edits, Trials.Verdict onOldCode, Search search) {
    List<Edit> others =
        edits.stream()
            .filter(
                edit ->
                    !(inTests.test(edit)
                        && edit.file().isCode()
                        && edit.after().stream()
                            .anyMatch(line -> line.text().contains(test.method()))))
            .toList();
    if (others.stream().noneMatch(inTests) || onOldCode == Trials.Verdict.MISSING) {
      return onOldCode;
    }
    // What the new test needs to compile, such as an import, stays with it.
    Set<String> used =
        edits.stream()
            .filter(edit -> !others.contains(edit))
            .flatMap(edit -> edit.after().stream())
            .flatMap(line -> line.names().stream())
            .collect(toSet());
    List<Edit> undone =
        others.stream()
            .filter(
                edit ->
                    !inTests.test(edit)
                        || !edit.file().isCode()
                        || !(edit.onlyListsImports()
                            || (edit.before().isEmpty()
                                && !Collections.disjoint(edit.namesAdded(), used))))
            .toList();
    if (undone.stream().noneMatch(inTests)
        || trials.errorsOf(FileChange.undoing(undone)).isPresent()) {
      return undone.stream().noneMatch(inTests) ? onOldCode : Trials.Verdict.OTHER;
    }
    return search.passes(undone, undone)
        ? Trials.Verdict.PASSED
        : trials.verdict(FileChange.undoing(undone), test, true);
  }

  /** How today's test ends when all edits of main code are undone. */
  private Trials.Verdict onOldCode(
      TestCase test, List<Edit> main, List<Edit> edits, Search search) {
    if (main.isEmpty()) {
      return Trials.Verdict.SAME;
    }
    Optional<Set<Edit>> undone =
        main.size() == edits.size()
            ? Optional.of(Set.copyOf(main))
            : companions.complete(new LinkedHashSet<>(main), edits);
    if (undone.isEmpty()) {
      return Trials.Verdict.OTHER;
    }
    Trials.Verdict verdict =
        trials.verdict(
            main.size() == edits.size()
                ? FileChange.restoring(changes)
                : FileChange.undoing(undone.get()),
            test,
            true);
    if (verdict == Trials.Verdict.PASSED) {
      search.suspect(edits.stream().filter(undone.get()::contains).toList());
    }
    return verdict;
  }

  /** Narrows hunks to their lines, for as long as the budget allows. */
  private Search.Found toLines(Search.Found hunks, TestCase test) {
    List<Edit> parts =
        Stream.concat(hunks.blamed().stream(), hunks.undone().stream())
            .distinct()
            .flatMap(edit -> Parts.of(edit).stream())
            .toList();
    Renames renames = new Renames(parts);
    List<Edit> beyond = parts.stream().flatMap(part -> renames.beyond(part).stream()).toList();
    Search search = new Search(oracleFor(test), inTests);
    try {
      // An edit on a line that a renaming has touched too is undone under today's names.
      boolean apart =
          !beyond.isEmpty()
              && !beyond.equals(parts)
              && search.passes(beyond, ordered(beyond, test));
      if (!apart && Set.copyOf(parts).equals(hunks.undone())) {
        return hunks;
      } else if (!apart) {
        search.suspect(ordered(parts, test));
      }
      Search.Found lines = search.narrow();
      return oracleFor(test).passes(lines.undone()) ? lines : hunks;
    } catch (Trials.OutOfTime e) {
      return hunks;
    }
  }

  private List<Edit> ordered(List<Edit> parts, TestCase test) {
    return ties.likeliestFirst(parts, test).stream()
        .sorted(Comparator.comparing(inTests::test))
        .toList();
  }

  private Search.Oracle oracleFor(TestCase test) {
    return new Search.Oracle() {
      @Override
      public Optional<Set<Edit>> compiling(Set<Edit> edits, List<Edit> among) {
        return companions.complete(edits, among);
      }

      @Override
      public boolean passes(Set<Edit> undone) {
        return trials.verdict(FileChange.undoing(undone), test, false) == Trials.Verdict.PASSED;
      }
    };
  }
}
