package io.github.pafl.engine.internal.investigation.change;

import static java.util.stream.Collectors.toSet;

import io.github.pafl.engine.internal.change.Edit;
import io.github.pafl.engine.internal.change.FileChange;
import io.github.pafl.engine.internal.change.Line;
import io.github.pafl.engine.internal.change.Parts;
import io.github.pafl.engine.internal.change.Renames;
import io.github.pafl.engine.internal.investigation.ExpectedValues;
import io.github.pafl.engine.internal.investigation.TestSource;
import io.github.pafl.engine.internal.recording.Location;
import io.github.pafl.engine.internal.recording.code.ProjectCode;
import io.github.pafl.engine.internal.recording.execution.ExecutionRecord;
import io.github.pafl.engine.internal.recording.outline.Outline;
import io.github.pafl.engine.internal.run.TestCase;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Tells what each failing test has to do with the changes since one base, before anything runs. An
 * old test may have been broken by them. One that asks for something new may never have passed.
 */
final class Situations {
  /** What the changes have done to a test itself. */
  enum Situation {
    OLD_TEST,
    /** It has gained a check, an input or another expected value. */
    EXTENDED_TEST,
    NEW_TEST
  }

  private final List<Edit> edits;
  private final Predicate<Edit> inTests;
  private final List<Edit> ofTests;
  private final List<Edit> ofMain;
  private final EditedSources sources;
  private final ProjectCode code;
  private final Function<TestCase, Optional<TestSource>> sourceOf;
  private final Set<String> testMethods;
  private final Map<TestCase, Situation> situations = new HashMap<>();

  private @Nullable Renames renames;

  Situations(List<Edit> edits, EditContext context, ExecutionRecord execution) {
    this.edits = edits;
    inTests = context.inTests();
    sources = context.sources();
    code = execution.code();
    ofTests = edits.stream().filter(inTests).toList();
    ofMain = edits.stream().filter(inTests.negate()).toList();
    sourceOf = context.sourceOf();
    testMethods = execution.tests().stream().map(test -> test.id().method()).collect(toSet());
  }

  Situation of(TestCase test) {
    return situations.computeIfAbsent(
        test,
        key ->
            ofTests.stream().anyMatch(edit -> adds(edit, test))
                ? Situation.NEW_TEST
                : ofTests.stream().anyMatch(edit -> asksMoreOf(edit, test))
                    ? Situation.EXTENDED_TEST
                    : Situation.OLD_TEST);
  }

  boolean isOld(TestCase test) {
    return of(test) == Situation.OLD_TEST;
  }

  /** Whether an edit only adds a test class. That may harm others too, but is no good guess. */
  boolean addsTestClass(Edit edit) {
    return edit.kind() == Edit.Kind.ADDED
        && inTests.test(edit)
        && sources
            .of(edit)
            .after()
            .members()
            .anyMatch(member -> testMethods.contains(member.name()));
  }

  /** The edits of all but the tests and their resources. */
  List<Edit> mainEdits() {
    return ofMain;
  }

  /**
   * The edits that may have broken the test. Where it asks for something new, that stays, and so
   * does whatever else was only added to the tests or lies within another test.
   */
  List<Edit> suspectsFor(TestCase test) {
    if (isOld(test)) {
      return edits;
    }
    return Stream.concat(
            ofMain.stream(),
            ofTests.stream()
                .filter(
                    edit ->
                        !(edit.onlyAdds()
                            || edit.onlyListsImports()
                            || liesWithinTests(edit)
                            || asksMoreOf(edit, test))))
        .toList();
  }

  /** Whether the test is new and names new main code, so that the base cannot even compile it. */
  boolean needsNewCode(TestCase test) {
    Set<String> used =
        ofTests.stream()
            .filter(edit -> adds(edit, test))
            .flatMap(edit -> linesOfTest(edit, test).stream())
            .flatMap(line -> line.names().stream())
            .collect(toSet());
    return !used.isEmpty()
        && ofMain.stream().anyMatch(edit -> !Collections.disjoint(newNamesOf(edit), used));
  }

  /** Whether the test is new, and is named like a member that the edits, which only add, bring. */
  boolean isNamedAfterNewCode(TestCase test) {
    return of(test) == Situation.NEW_TEST
        && ofMain.stream().allMatch(Edit::onlyAdds)
        && !Collections.disjoint(
            EditFacts.wordsOf(ofMain.stream().flatMap(edit -> newNamesOf(edit).stream()).toList()),
            EditFacts.wordsOf(List.of(test.method())));
  }

  /** Whether an edit gives the test a check, an input or an expected value that it did not have. */
  boolean asksMoreOf(Edit edit, TestCase test) {
    if (!inTests.test(edit) || edit.isRemoval() || edit.after().isEmpty()) {
      return false;
    }
    boolean ofOwnData =
        edit.file().isCode()
            ? ownSource(edit, test).filter(source -> source.isOwn(edit.place().line())).isPresent()
            : sourceOf
                .apply(test)
                .filter(
                    source -> source.quotedFiles().contains(edit.file().path().toFile().getName()))
                .isPresent();
    return (ownMethodAt(edit, test).isPresent()
            || (ofOwnData && !edit.namesAdded().isEmpty())
            || (bringsExpectedValue(edit, test) && !liesWithinTests(edit)))
        && !followsRenaming(edit);
  }

  private boolean followsRenaming(Edit edit) {
    if (renames == null) {
      renames =
          new Renames(
              ofMain.isEmpty()
                  ? List.of()
                  : edits.stream().flatMap(each -> Parts.of(each).stream()).toList());
    }
    return renames.beyond(edit).isEmpty();
  }

  private static boolean bringsExpectedValue(Edit edit, TestCase test) {
    Predicate<List<Line>> has =
        lines ->
            ExpectedValues.textOf(test)
                .filter(ExpectedValues::isTelling)
                .filter(text -> lines.stream().anyMatch(line -> line.shown().contains(text)))
                .isPresent();
    return has.test(edit.after()) && !has.test(edit.before());
  }

  private boolean adds(Edit edit, TestCase test) {
    return edit.kind() == Edit.Kind.ADDED
        ? ownSource(edit, test).isPresent()
            || code.sourceOfClass(test.testClass())
                .filter(file -> file.path().equals(edit.file().path()))
                .isPresent()
        : ownMethodAt(edit, test)
                .filter(
                    method ->
                        edit.place().contains(Location.of(edit.file().path(), middleOf(method))))
                .isPresent()
            && sources.of(edit).newNames(edit).contains(test.method())
            && !sources.of(edit).removesMember(edit);
  }

  /** A diff may give a new method's first and last lines to its neighbours, but not its body. */
  private static int middleOf(Outline.Member method) {
    return Math.max(method.first(), method.last() - 1);
  }

  private List<Line> linesOfTest(Edit edit, TestCase test) {
    return IntStream.range(edit.from(), edit.to())
        .filter(i -> ownSource(edit, test).map(source -> source.mayServe(i + 1)).orElse(true))
        .mapToObj(edit.file().lines()::get)
        .toList();
  }

  /** A new class must be named itself, since its members may have names as common as {@code of}. */
  private Set<String> newNamesOf(Edit edit) {
    if (!edit.file().isCode()) {
      return Set.of();
    }
    return edit.kind() == Edit.Kind.ADDED
        ? Set.of(FileChange.stemOf(edit.file().path()))
        : sources.of(edit).newNames(edit);
  }

  private boolean liesWithinTests(Edit edit) {
    List<Outline.Member> members = sources.of(edit).membersAt(edit);
    return !members.isEmpty()
        && members.stream().allMatch(each -> testMethods.contains(each.name()));
  }

  private Optional<Outline.Member> ownMethodAt(Edit edit, TestCase test) {
    return ownSource(edit, test).isPresent()
        ? sources.of(edit).membersAt(edit).stream()
            .filter(member -> member.name().equals(test.method()))
            .findFirst()
        : Optional.empty();
  }

  /** Present if the edit lies in the file that declares the test. */
  private Optional<TestSource> ownSource(Edit edit, TestCase test) {
    return sourceOf.apply(test).filter(source -> source.file.path().equals(edit.file().path()));
  }
}
