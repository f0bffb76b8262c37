package io.github.pafl.engine.internal.investigation.change;

import static java.util.Objects.requireNonNull;

import io.github.pafl.engine.internal.change.Base;
import io.github.pafl.engine.internal.change.ChangedFiles;
import io.github.pafl.engine.internal.change.Edit;
import io.github.pafl.engine.internal.change.FileChange;
import io.github.pafl.engine.internal.change.History;
import io.github.pafl.engine.internal.investigation.InvestigationContext;
import io.github.pafl.engine.internal.investigation.VariantBuilder;
import io.github.pafl.engine.internal.investigation.VariantBuilds;
import io.github.pafl.engine.internal.protocol.OutOfTimeException;
import io.github.pafl.engine.internal.recording.Finding;
import io.github.pafl.engine.internal.recording.Wording;
import io.github.pafl.engine.internal.run.NotMirroredException;
import io.github.pafl.engine.internal.run.TestCase;
import io.github.pafl.engine.internal.warning.RerunWarnings;
import io.github.pafl.engine.internal.warning.Warning;
import io.github.pafl.engine.internal.warning.Warnings;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Goes back from one base to the next, until each failure has a cause or no base is left. */
final class BaseSearch {
  /**
   * Some tests that pass with some of the changes since a base undone.
   *
   * @param onOwnBranch whether they pass at that base, which is their side of a merge
   */
  record Checked(Undoing.Explained result, Base base, boolean onOwnBranch) {}

  /** Some tests that have passed with these edits undone, whether or not that is checked. */
  record Mended(List<TestCase> tests, Set<Edit> undone, boolean checked) {}

  static final Warning OUT_OF_TIME = RerunWarnings.outOfTime("check which change broke each test");

  /** With tests that took so long in the build, a proof takes ten seconds or more. */
  private static final Duration SLOW = Duration.ofSeconds(2);

  /** The runs that show what a new test does at the base, and its trace. */
  private static final int RUNS_FOR_NEW_TESTS = 5;

  private final InvestigationContext context;
  private final History history;
  private final EditContext edits;
  private final Causes causes;
  private final List<Base> bases;
  private final List<TestCase> tests;
  private final Trials trials;
  final MergeSides sides;
  private final Predicate<Path> isNeeded;
  private final Map<Base, Situations> situations = new HashMap<>();
  private final Map<TestCase, Finding> findings = new LinkedHashMap<>();
  private final List<Checked> checked = new ArrayList<>();
  private final Map<TestCase, List<Edit>> narrowed = new LinkedHashMap<>();
  private final Map<TestCase, Wording> notes = new HashMap<>();

  /** The tests that need no further base. */
  private final Set<TestCase> settled = new HashSet<>();

  /** Those that ask for something new, so that only their own branch is worth a search. */
  private final Set<TestCase> neverPassed = new HashSet<>();

  private boolean hasRun;

  BaseSearch(
      List<Base> bases,
      List<TestCase> tests,
      InvestigationContext context,
      History history,
      VariantBuilder builder,
      EditContext edits,
      Causes causes) {
    this.bases = bases;
    this.tests = tests;
    this.context = context;
    this.history = history;
    this.edits = edits;
    this.causes = causes;
    trials = new Trials(tests, builder, context);
    sides = new MergeSides(bases, this::situationsAt, this::since);
    isNeeded = path -> builder.isInput(path) || path.equals(history.repository());
  }

  /** Why the search settled nothing for a test, if there is something to say. */
  Optional<Wording> noteOn(TestCase test) {
    return Optional.ofNullable(notes.get(test));
  }

  /** The checked causes, which still lack their patches. */
  List<Checked> checked() {
    return checked;
  }

  List<Mended> mended() {
    return Stream.concat(
            checked.stream()
                .map(Checked::result)
                .map(done -> new Mended(List.copyOf(done.tests()), done.found().undone(), true)),
            narrowed.entrySet().stream()
                .filter(each -> findings.containsKey(each.getKey()))
                .map(
                    each ->
                        new Mended(
                            List.of(each.getKey()), new LinkedHashSet<>(each.getValue()), false)))
        .toList();
  }

  VariantBuilds builds() {
    return trials.builds();
  }

  boolean provesInSharedJvm() {
    return trials.provesInSharedJvm();
  }

  boolean hasCleared(Edit edit, TestCase test) {
    return trials.hasCleared(edit, test);
  }

  Situations situationsAt(Base base) {
    return situations.computeIfAbsent(
        base, key -> new Situations(FileChange.editsOf(since(base)), edits, context.execution()));
  }

  NewTestCauses newTestsAt(Base base) {
    return new NewTestCauses(base, situationsAt(base), edits, history);
  }

  /** Gives what was found for the tests that have no checked cause. */
  Map<TestCase, Finding> run() {
    try {
      boolean nearest = true;
      for (Base base : bases) {
        if (openAt(base.kind()).isEmpty()) {
          continue;
        }
        if (FileChange.editsOf(since(base)).isEmpty()) {
          // What a test has passed with is no suspect, however new it is to Git.
          tests.stream().filter(test -> passedAt(base, test)).forEach(settled::add);
        } else if (!isWorthTheWait(base)) {
          return findings;
        } else {
          visit(base, nearest);
          nearest = false;
        }
      }
      if (!openAt(Base.Kind.EARLIER_COMMIT).isEmpty()) {
        history.cutOff().ifPresent(context.execution()::warn);
      }
    } catch (OutOfTimeException e) {
      context.execution().warn(OUT_OF_TIME);
    } catch (UncheckedIOException e) {
      warnOf(e);
    }
    for (TestCase test : tests) {
      if (trials.isUnsteady(test)) {
        findings.remove(test);
        checked.forEach(each -> each.result.tests().remove(test));
        notes.put(test, Causes.UNSTEADY);
      }
    }
    checked.removeIf(each -> each.result.tests().isEmpty());
    return findings;
  }

  /** Whether the test passed in the last green build, and that had the files of this base. */
  boolean passedAt(Base base, TestCase test) {
    return history.lastGreen().filter(green -> green.hasPassed(test.id(), base)).isPresent()
        && history.leftOut(base).stream().noneMatch(isNeeded);
  }

  /** A slow proof that the only candidate is the cause tells the user nothing new. */
  private boolean isWorthTheWait(Base base) {
    List<TestCase> open = openAt(base.kind());
    boolean isWidest =
        base.kind() != Base.Kind.LAST_GREEN
            && bases.stream()
                .noneMatch(other -> other.kind() == Base.Kind.FORK && !other.equals(base));
    boolean needless =
        !hasRun
            && context.budget().isDefault()
            && context.durationOf(open).compareTo(SLOW) >= 0
            && open.stream()
                .allMatch(
                    test ->
                        (isWidest || passedAt(base, test))
                            && situationsAt(base).isOld(test)
                            && undoingAt(base).hasOneCandidate(test));
    if (needless) {
      open.forEach(context.seen()::noteAnswered);
      context.execution().warn(RerunWarnings.notWorthTheWait());
    }
    return !needless;
  }

  private Undoing undoingAt(Base base) {
    return new Undoing(since(base), situationsAt(base), trials, edits);
  }

  private List<FileChange> since(Base base) {
    return history.since(base, context.execution()::warn);
  }

  private List<TestCase> openAt(Base.Kind kind) {
    return (hasRun ? trials.reproduced() : tests)
        .stream()
            .filter(test -> !settled.contains(test))
            .filter(
                test ->
                    !neverPassed.contains(test)
                        || (kind != Base.Kind.EARLIER_COMMIT && kind != Base.Kind.MERGED))
            .toList();
  }

  private void visit(Base base, boolean nearest) {
    // Each step back is less likely to find the cause than a trace is, for which time must be left.
    if (hasRun
        && base.kind() == Base.Kind.EARLIER_COMMIT
        && context.budget().isDefault()
        && context.budget().usedShare() > 0.5) {
      throw new OutOfTimeException();
    }
    Situations here = situationsAt(base);
    NewTestCauses newTests = newTestsAt(base);
    List<TestCase> open = new ArrayList<>();
    for (TestCase test : openAt(base.kind())) {
      // A green build that did not run a test says nothing about it.
      if (sides.belongsToOtherSide(test, base)
          || (base.kind() == Base.Kind.LAST_GREEN && here.isOld(test) && !passedAt(base, test))) {
        continue;
      }
      // Past the nearest base, the test must have been seen to fail there. It may have passed.
      Optional<Finding> plain =
          newTests.withoutRuns(test).filter(any -> nearest || findings.containsKey(test));
      if (plain.isPresent()) {
        findings.put(test, plain.get());
        neverPassed.add(test);
      } else {
        open.add(test);
      }
    }
    // What broke an old test may explain a new one too, but not the other way round.
    open.sort(Comparator.comparing(test -> !here.isOld(test)));
    if (!open.isEmpty()) {
      search(base, open, newTests);
    }
  }

  private void search(Base base, List<TestCase> open, NewTestCauses newTests) {
    List<FileChange> changes = since(base);
    Undoing undoing = undoingAt(base);
    // After one test has failed at a base, the others may well do so too.
    boolean hopeful = !hasRun;
    // A new test has its answer already, which a trace can improve more than half a search.
    boolean onlyNew =
        context.budget().isDefault() && open.stream().noneMatch(situationsAt(base)::isOld);
    if (!hasRun
        && !context
            .budget()
            .hasRoomFor(context.durationOf(tests).multipliedBy(onlyNew ? RUNS_FOR_NEW_TESTS : 1))) {
      throw new OutOfTimeException();
    }
    if (!hasRun || base.kind() != Base.Kind.EARLIER_COMMIT) {
      announce(changes, base, open.size());
    }
    Optional<Undoing.Result> early = hasRun ? Optional.empty() : undoing.tryLikeliest(open.get(0));
    if (early.isPresent()) {
      take(early.get(), open.get(0), base, newTests);
      throw new OutOfTimeException();
    }
    hasRun = true;
    open.retainAll(trials.reproduced());
    if (base.kind() != Base.Kind.EARLIER_COMMIT) {
      // That they failed at the last commit too does not clear the branch.
      findings.keySet().removeAll(open);
    }
    while (!open.isEmpty()) {
      TestCase test = open.remove(0);
      Undoing.Result result =
          undoing.explain(test, openAt(Base.Kind.LAST_COMMIT), hopeful, isKnownGood(test, base));
      hopeful = result instanceof Undoing.Explained;
      take(result, test, base, newTests);
      open.removeAll(settled);
      if (undoing.isOutOfTime()) {
        throw new OutOfTimeException();
      }
    }
  }

  private boolean isKnownGood(TestCase test, Base base) {
    return passedAt(base, test)
        && situationsAt(base).isOld(test)
        && history.lastGreen().orElseThrow().vouchesFor(test.id(), base);
  }

  private void take(Undoing.Result result, TestCase test, Base base, NewTestCauses newTests) {
    List<Path> leftOut = history.leftOut(base);
    if (result instanceof Undoing.Explained done) {
      checked.add(
          new Checked(
              done,
              base,
              passOnOwnBranch(done.tests(), base) && !sides.isOfTheMergeItself(done, base)));
      findings.keySet().removeAll(done.tests());
      settled.addAll(done.tests());
    } else if (result instanceof Undoing.Narrowed part) {
      narrowed.put(test, part.suspects());
      Finding finding = causes.narrowed(part, base, test, edit -> trials.hasCleared(edit, test));
      for (TestCase each : openAt(base.kind())) {
        if (each.equals(test)
            || (part.doubt() == Undoing.Doubt.OUT_OF_TIME && trials.passedAlongWith(test, each))) {
          findings.put(each, finding);
          settled.add(each);
        }
      }
    } else if (result instanceof Undoing.FailedBefore) {
      findings.put(
          test,
          leftOut.isEmpty()
              ? Causes.failedBefore(
                  base, history.lastGreen().filter(green -> green.passed().test(test.id())))
              : Causes.notUndone(leftOut, base));
    } else if (result instanceof Undoing.NeverPassed never) {
      findings.put(test, never.alike() ? newTests.failingAlike(test) : newTests.notPassing(test));
      neverPassed.add(test);
    } else if (result instanceof Undoing.UsesServer server) {
      notes.put(test, Causes.mayRemember(server.address()));
      settled.add(test);
    } else if (trials.isUnsteady(test)) {
      settled.add(test);
    }
  }

  private boolean passOnOwnBranch(Set<TestCase> explained, Base base) {
    try {
      ChangedFiles atBase = FileChange.restoring(since(base));
      return sides.isOwnSide(explained, base)
          && explained.stream().allMatch(test -> trials.passes(atBase, test));
    } catch (OutOfTimeException e) {
      return false;
    }
  }

  private void announce(List<FileChange> changes, Base base, int open) {
    context
        .console()
        .accept(
            "undoing the %s since %s, to find out why %s."
                .formatted(
                    Warnings.count(FileChange.editsOf(changes).size(), "change"),
                    base.inWords(),
                    open == 1 ? "1 test fails" : open + " tests fail"));
  }

  private void warnOf(UncheckedIOException trouble) {
    IOException cause = requireNonNull(trouble.getCause());
    String text = String.valueOf(cause.getMessage());
    context
        .execution()
        .warn(
            cause instanceof NotMirroredException
                ? RerunWarnings.notMirrored(context.module(), text)
                : RerunWarnings.undoingFailed(context.module(), text));
  }
}
