package io.github.pafl.engine.internal.investigation.change;

import io.github.pafl.agent.internal.journal.Outcome;
import io.github.pafl.engine.internal.change.ChangedFiles;
import io.github.pafl.engine.internal.change.Edit;
import io.github.pafl.engine.internal.change.FileChange;
import io.github.pafl.engine.internal.investigation.InCopy;
import io.github.pafl.engine.internal.investigation.InvestigationContext;
import io.github.pafl.engine.internal.investigation.RerunnableTests;
import io.github.pafl.engine.internal.investigation.TestSuite;
import io.github.pafl.engine.internal.investigation.VariantBuilder;
import io.github.pafl.engine.internal.investigation.VariantBuilds;
import io.github.pafl.engine.internal.protocol.Condition;
import io.github.pafl.engine.internal.protocol.OutOfTimeException;
import io.github.pafl.engine.internal.protocol.Patience;
import io.github.pafl.engine.internal.protocol.Protocol;
import io.github.pafl.engine.internal.recording.TestResult;
import io.github.pafl.engine.internal.recording.Wording;
import io.github.pafl.engine.internal.run.TestCase;
import io.github.pafl.engine.internal.warning.Warnings;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;

/**
 * Runs, with some edits undone, the tests that this should mend and the passing ones that it may
 * break.
 */
final class PatchCheck {
  private final InvestigationContext own;
  private final VariantBuilder builder;
  private final EditedSources sources;
  private final boolean shareJvm;

  PatchCheck(
      InvestigationContext own, VariantBuilder builder, EditedSources sources, boolean shareJvm) {
    this.shareJvm = shareJvm;
    this.own = own;
    this.builder = builder;
    this.sources = sources;
  }

  /** Empty if all pass, in every module. Otherwise it gives a clause on why that is not so. */
  Optional<Wording> objectionTo(Set<Edit> undone, Set<TestCase> mended) {
    try {
      Optional<Wording> objection = objectionIn(own, builder, undone, mended);
      for (InvestigationContext other : own.others().get()) {
        TestSuite.Changes changes = other.suite().changes();
        if (objection.isEmpty() && changes != null) {
          try (VariantBuilder ofOther = changes.builder().get()) {
            objection = objectionIn(other, ofOther, undone, Set.of());
            other.runner().endWaitingJvm();
          }
        }
      }
      return objection;
    } catch (OutOfTimeException e) {
      return Optional.of(Wording.of("there was no time to run the passing tests on it"));
    } catch (IOException | UncheckedIOException e) {
      return Optional.of(Wording.of("the passing tests could not be run on it"));
    }
  }

  private Optional<Wording> objectionIn(
      InvestigationContext context,
      VariantBuilder variants,
      Set<Edit> undone,
      Set<TestCase> mended) {
    Reach reach = new Reach(context.execution().recording(), sources);
    Predicate<TestResult> affected =
        undone.stream()
            .filter(edit -> context.equals(own) || variants.isInput(edit.file().path()))
            .map(reach::affectedByUndoing)
            .reduce(test -> false, Predicate::or);
    List<TestCase> tests =
        RerunnableTests.byClass(
            RerunnableTests.all(context.suite()).stream()
                .filter(
                    test ->
                        mended.contains(test)
                            || (test.result().verdict() == Outcome.PASSED
                                && affected.test(test.result())))
                .sorted(TestCase.IN_ORDER)
                .toList());
    Set<TestCase> permitted = Set.copyOf(context.tests());
    if (!permitted.containsAll(tests)) {
      return about(
          "it reaches %s, which may not run again", tests, test -> !permitted.contains(test));
    } else if (tests.isEmpty()) {
      return Optional.empty();
    }
    Protocol protocol = context.protocol();
    // All tests must still compile, whether or not they run.
    VariantBuilds builds = new VariantBuilds(context.tests(), variants, context, protocol.pace());
    ChangedFiles files = FileChange.undoing(undone);
    if (builds.wayFor(files) == VariantBuilder.Way.OTHER_JARS && context.budget().isDefault()) {
      return Optional.of(
          Wording.of("it would take a build with Maven to make sure that it compiles"));
    }
    builds.insistOnBuildTool(files);
    InCopy patched = builds.conditionOf(files, shareJvm && context.equals(own));
    protocol.pace().requireRoom(patched.sharesJvm() ? Duration.ZERO : context.durationOf(tests));
    builds.build(files, patched.way());
    if (builds.errorsOf(files).isPresent()) {
      return Optional.of(Wording.of("other code would no longer compile without the change"));
    }
    protocol.run(tests, patched, Patience.NORMAL, false);
    List<TestCase> others = tests.stream().filter(test -> !passed(context, test, patched)).toList();
    if (others.isEmpty()) {
      return Optional.empty();
    }
    // A test may fail in any copy, or for lack of the tests that were left out.
    List<TestCase> failed =
        others.stream()
            .filter(
                test ->
                    !mended.contains(test) && context.seen().of(test, patched).get(0).hasEnded())
            .toList();
    if (!failed.isEmpty()) {
      protocol.run(tests, patched.control(), Patience.NORMAL, false);
    }
    return about(
            "undoing it would break %s", failed, test -> passed(context, test, patched.control()))
        .or(() -> about("%s could not be seen to pass with it", others, test -> true));
  }

  private static boolean passed(InvestigationContext context, TestCase test, Condition condition) {
    return context.seen().of(test, condition).get(0).passed();
  }

  private static Optional<Wording> about(
      String clause, List<TestCase> tests, Predicate<TestCase> which) {
    List<String> names =
        tests.stream().filter(which).map(test -> test.result().shortName()).toList();
    return names.isEmpty()
        ? Optional.empty()
        : Optional.of(
            new Wording(Warnings.some(names), Warnings.count(names.size(), "test"))
                .map(text -> clause.replace("%s", text)));
  }
}
