package io.github.pafl.engine.internal.investigation.change;

import static java.util.Objects.requireNonNull;

import io.github.pafl.agent.internal.journal.Outcome;
import io.github.pafl.engine.internal.change.ChangedFiles;
import io.github.pafl.engine.internal.change.Edit;
import io.github.pafl.engine.internal.change.FileChange;
import io.github.pafl.engine.internal.change.Parts;
import io.github.pafl.engine.internal.change.Renames;
import io.github.pafl.engine.internal.protocol.Check;
import io.github.pafl.engine.internal.protocol.OutOfTimeException;
import io.github.pafl.engine.internal.run.TestCase;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Looks for the cause of each failure among the changes since one base. */
final class Undoing {
  private static final int LIKELIEST = 2;

  /** What the search came to for one test. */
  sealed interface Result {}

  /** The protocol has confirmed that the tests pass with these edits undone. */
  record Explained(Search.Found found, Set<TestCase> tests, boolean failsOnOldCode)
      implements Result {}

  /** Undoing these made it pass, but that is not known to be more than luck, or the whole story. */
  record Narrowed(List<Edit> suspects, Doubt doubt) implements Result {}

  /** Why a search has stopped short of a checked cause. */
  enum Doubt {
    OUT_OF_TIME,
    REFUSED,
    /** The test did not run the edited lines. */
    NOT_REACHED
  }

  /** It fails at the base too, but a server may remember what the build's own run did there. */
  record UsesServer(String address) implements Result {}

  /** It fails in the same way at the base. */
  record FailedBefore() implements Result {}

  /**
   * The test asks for something new, and the base's main code does not pass it either.
   *
   * @param alike whether it fails there in the same way
   */
  record NeverPassed(boolean alike) implements Result {}

  /** Nothing can be said. */
  record Unknown() implements Result {}

  private final List<FileChange> changes;
  private final Trials trials;
  private final Ties ties;
  private final Predicate<Edit> inTests;
  private final Companions companions;
  private final Reach reach;
  private final Predicate<Edit> mayMatter;
  private final RelatedEdits related;
  private final Situations situations;
  private boolean outOfTime;

  Undoing(List<FileChange> changes, Situations situations, Trials trials, EditContext context) {
    this.changes = changes;
    this.situations = situations;
    this.trials = trials;
    reach = context.reach();
    mayMatter = context.mayMatter();
    ties = context.ties();
    inTests = context.inTests();
    related = context.related();
    companions =
        new Companions(
            edits -> trials.errorsOf(FileChange.undoing(edits)), trials::lastBuildWasQuick);
  }

  boolean isOutOfTime() {
    return outOfTime;
  }

  /** Whether only one edit can have broken the test, as far as its coverage tells. */
  boolean hasOneCandidate(TestCase test) {
    List<Edit> candidates =
        undoableFor(test).stream()
            .filter(mayMatter)
            .filter(edit -> reach.mayHaveRun(test, List.of(edit)))
            .toList();
    return candidates.size() == 1 && ties.of(candidates.get(0), test).strength() > 0;
  }

  /**
   * Runs the variant that {@link #explain} would try first, before anything else has run. Present
   * if the test passed there, and the time then ended.
   */
  Optional<Result> tryLikeliest(TestCase test) {
    List<Edit> edits = undoableFor(test);
    Optional<Set<Edit>> undone =
        edits.stream()
            .filter(edit -> !inTests.test(edit) && !edit.onlyListsImports())
            .findFirst()
            .flatMap(edit -> companions.complete(Set.of(edit), edits));
    try {
      undone.map(trials::undoing).ifPresent(trials::runBeforeControl);
      return Optional.empty();
    } catch (OutOfTimeException e) {
      List<Edit> suspects = List.copyOf(undone.orElseThrow());
      if (!trials.hasPassed(test) || !reach.mayHaveRun(test, suspects)) {
        throw e;
      }
      return Optional.of(new Narrowed(suspects, Doubt.OUT_OF_TIME));
    }
  }

  /**
   * Searches for one test.
   *
   * @param open the tests that have no cause yet, which the same edits may explain
   * @param hopeful whether to try the likeliest edits before it is known that the base passes
   * @param knownGood whether the test is known to pass at the base, which then needs no run
   */
  Result explain(TestCase test, Collection<TestCase> open, boolean hopeful, boolean knownGood) {
    Search search = searchBy(files -> trials.passes(files, test));
    List<Edit> edits = undoableFor(test);
    try {
      List<Edit> main = edits.stream().filter(inTests.negate()).toList();
      boolean passes = passesOnFirstTries(main, edits, hopeful, search);
      if (!passes && knownGood) {
        search.suspect(edits);
      }
      Outcome onOldCode =
          passes || knownGood ? Outcome.PASSED : onOldCode(test, main, edits, search);
      Optional<Result> nothingToFind =
          onOldCode == Outcome.PASSED
              ? Optional.empty()
              : withAllUndone(test, edits, onOldCode, search);
      if (nothingToFind.isPresent()) {
        return nothingToFind.get();
      }
      Result result = narrow(search, test, open, onOldCode);
      // Something else may have changed since the green build, such as the date. And what an
      // earlier run left in the shared JVM may have led the search astray.
      return (knownGood && !trials.hasPassed(test))
              || (result instanceof Unknown && trials.stopSharingJvm())
          ? explain(test, open, false, false)
          : result;
    } catch (OutOfTimeException e) {
      outOfTime = true;
      return search.suspects().isEmpty() || !trials.hasPassed(test)
          ? new Unknown()
          : new Narrowed(search.suspects(), Doubt.OUT_OF_TIME);
    }
  }

  /**
   * The tests' own edits come last, so that a test stays as it is for as long as undoing main code
   * can explain its failure. A new test is never undone.
   */
  private List<Edit> undoableFor(TestCase test) {
    return ordered(
        situations.of(test) == Situations.Situation.NEW_TEST
            ? situations.suspectsFor(test)
            : FileChange.editsOf(changes),
        test);
  }

  /** Undoes the suspects among the tests' edits too. Empty if the test then passes. */
  private Optional<Result> withAllUndone(
      TestCase test, List<Edit> edits, Outcome onOldCode, Search search) {
    boolean isOld = situations.isOld(test);
    Set<Edit> suspects = Set.copyOf(situations.suspectsFor(test));
    Outcome outcome =
        isOld
            ? trials.verdictOnOldCode(FileChange.restoring(changes), test)
            : suspects.stream().anyMatch(inTests)
                ? trials.verdictOnOldCode(FileChange.undoing(suspects), test)
                : onOldCode;
    if (outcome == Outcome.PASSED) {
      search.suspect(
          edits.stream()
              .filter(suspects::contains)
              .sorted(Comparator.comparing(inTests.negate()::test))
              .toList());
      return Optional.empty();
    } else if (isOld && outcome != Outcome.SKIPPED) {
      return Optional.of(
          outcome == Outcome.FAILED ? clearing(test, new FailedBefore()) : new Unknown());
    } else if (outcome == Outcome.BLOCKED || onOldCode == Outcome.BLOCKED) {
      return Optional.of(new Unknown());
    }
    // A test that the base skips is new too, although no edit showed that.
    return Optional.of(
        outcome == Outcome.FAILED || onOldCode == Outcome.FAILED
            ? clearing(test, new NeverPassed(true))
            : new NeverPassed(false));
  }

  /**
   * Only a variant that truly is the base can clear the changes, and only of a test that never
   * passed.
   */
  private Result clearing(TestCase test, Result result) {
    if (changes.stream().map(FileChange::path).anyMatch(trials::cannotUndo)
        || trials.isUnsteady(test)
        || trials.hasPassed(test)) {
      return new Unknown();
    }
    return trials.serverUsedBy(test).<Result>map(UsesServer::new).orElse(result);
  }

  /**
   * Undoes the likeliest edits one by one, and then all that are quick to undo, so that a harmless
   * edit of a pom costs no build with Maven.
   */
  private boolean passesOnFirstTries(
      List<Edit> main, List<Edit> edits, boolean hopeful, Search search) {
    List<Edit> likeliest =
        main.stream().filter(edit -> hopeful && !edit.onlyListsImports()).limit(LIKELIEST).toList();
    List<Edit> quick = main.stream().filter(trials::isQuickToUndo).toList();
    return likeliest.stream()
            .filter(edit -> edit.equals(likeliest.get(0)) || quick.contains(edit))
            .anyMatch(edit -> search.passes(List.of(edit), edits))
        || (!quick.isEmpty() && quick.size() < main.size() && search.passes(quick, edits));
  }

  /** All edits of main code, with those of the tests that do not compile without them. */
  private Optional<List<Edit>> withCompanions(List<Edit> main, List<Edit> edits) {
    return main.size() == FileChange.editsOf(changes).size()
        ? Optional.of(edits)
        : companions
            .complete(new LinkedHashSet<>(main), edits)
            .map(undone -> edits.stream().filter(undone::contains).toList());
  }

  private Result narrow(
      Search search, TestCase test, Collection<TestCase> open, Outcome onOldCode) {
    Search.Found found;
    try {
      found = toLines(search.narrow(), test);
    } catch (OutOfTimeException e) {
      found = search.asOneGroup().orElseThrow(() -> e);
    }
    // That a test passes without what it now asks for is no news.
    return found.blamed().stream().anyMatch(edit -> situations.asksMoreOf(edit, test))
        ? new NeverPassed(false)
        : confirmed(found, test, open, onOldCode);
  }

  private Result confirmed(
      Search.Found found, TestCase test, Collection<TestCase> open, Outcome onOldCode) {
    // The search goes on past a refused run as if it had failed. Only a pass with one edit of main
    // code undone rests on no such run.
    if (trials.wasRefused(test)
        && (found.blamed().size() > 1 || found.blamed().stream().anyMatch(inTests))) {
      return new Narrowed(found.blamed(), Doubt.REFUSED);
    } else if (trials.isUnsteady(test)) {
      return new Unknown();
    }
    Map<TestCase, Check> checks =
        trials.confirm(
            found,
            test,
            open.stream().filter(other -> reach.mayHaveRun(other, found.blamed())).toList());
    Set<TestCase> explained =
        checks.entrySet().stream()
            .filter(
                check ->
                    check.getValue().holds() && reach.mayHaveRun(check.getKey(), found.blamed()))
            .map(Map.Entry::getKey)
            .collect(Collectors.toCollection(LinkedHashSet::new));
    Check.Standing standing = requireNonNull(checks.get(test)).standing();
    outOfTime |= standing == Check.Standing.UNFINISHED;
    return switch (standing) {
      case CHECKED ->
          explained.contains(test)
              ? new Explained(found, explained, onOldCode == Outcome.FAILED)
              : new Narrowed(found.blamed(), Doubt.NOT_REACHED);
      case UNFINISHED -> new Narrowed(found.blamed(), Doubt.OUT_OF_TIME);
      case REFUSED -> new Narrowed(found.blamed(), Doubt.REFUSED);
      case CONTRADICTED -> new Unknown();
    };
  }

  /** How today's test ends when all edits of main code are undone. */
  private Outcome onOldCode(TestCase test, List<Edit> main, List<Edit> edits, Search search) {
    if (main.isEmpty()) {
      return Outcome.FAILED;
    }
    Optional<List<Edit>> undone = withCompanions(main, edits);
    if (undone.isEmpty()) {
      return Outcome.CRASHED;
    }
    Outcome verdict =
        trials.verdictOnOldCode(
            main.size() == FileChange.editsOf(changes).size()
                ? FileChange.restoring(changes)
                : trials.undoing(undone.get()),
            test);
    if (verdict == Outcome.PASSED) {
      search.suspect(undone.get());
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
    // The hunks are an answer already, which is worth more checked than narrowed.
    Search search =
        searchBy(
            files -> {
              trials.keepTimeToConfirm();
              return trials.passes(files, test);
            });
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
      return trials.passes(FileChange.undoing(lines.undone()), test) ? lines : hunks;
    } catch (OutOfTimeException e) {
      return hunks;
    }
  }

  private List<Edit> ordered(List<Edit> parts, TestCase test) {
    return ties.likeliestFirst(parts, test).stream()
        .sorted(Comparator.comparing(inTests::test))
        .toList();
  }

  private Search searchBy(Predicate<ChangedFiles> passesOn) {
    Search.Oracle oracle =
        new Search.Oracle() {
          @Override
          public Optional<Set<Edit>> compiling(Set<Edit> edits, List<Edit> among) {
            return companions.complete(edits, among);
          }

          @Override
          public boolean passes(Set<Edit> undone) {
            return passesOn.test(trials.undoing(undone));
          }

          @Override
          public void keepTimeToConfirm() {
            trials.keepTimeToConfirm();
          }
        };
    return new Search(oracle, inTests, related::groupsOf);
  }
}
