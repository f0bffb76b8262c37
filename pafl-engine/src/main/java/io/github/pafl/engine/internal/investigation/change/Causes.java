package io.github.pafl.engine.internal.investigation.change;

import static java.util.stream.Collectors.toSet;

import io.github.pafl.agent.internal.secrets.Secrets;
import io.github.pafl.engine.internal.change.Base;
import io.github.pafl.engine.internal.change.Edit;
import io.github.pafl.engine.internal.change.FileChange;
import io.github.pafl.engine.internal.change.GreenBuild;
import io.github.pafl.engine.internal.change.History;
import io.github.pafl.engine.internal.change.Parts;
import io.github.pafl.engine.internal.ranking.evidence.EvidenceKind;
import io.github.pafl.engine.internal.recording.Account;
import io.github.pafl.engine.internal.recording.Cause;
import io.github.pafl.engine.internal.recording.Finding;
import io.github.pafl.engine.internal.recording.Location;
import io.github.pafl.engine.internal.recording.Wording;
import io.github.pafl.engine.internal.run.TestCase;
import io.github.pafl.engine.internal.support.Names;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Puts what the search found, or what can be guessed, into words. */
final class Causes {
  static final Wording UNSTEADY =
      Wording.of(
          "Undoing could not check this, since the test both passed and failed on one and the same code.");

  private static final int COMMITS = 3;
  private static final int MAX_PLACES = 50;

  /** A change of which the tests ran more lines leaves the reader to find the fault within it. */
  private static final int FEW_LINES = 5;

  private final History history;
  private final Ties ties;
  private final RelatedEdits related;
  private final Predicate<Edit> inTests;
  private final EditExcerpts excerpts;

  Causes(History history, EditContext edits, Secrets secrets) {
    this.history = history;
    ties = edits.ties();
    related = edits.related();
    inTests = edits.inTests();
    excerpts = new EditExcerpts(history.repository(), edits.sources(), secrets);
  }

  static Wording mayRemember(String server) {
    return new Wording(server, "a server")
        .map(
            name ->
                "It fails without the changes too, but that does not clear them: it uses "
                    + name
                    + ", where the build's own run may have left something.");
  }

  /** The green build is one in which the tests have passed. */
  static Finding failedBefore(Base base, Optional<GreenBuild> green) {
    String claim =
        green.filter(own -> own.base().equals(base)).isPresent()
            ? "{tests} passed in the last green build, but now {fails|fail} on its code too, so your changes are not the cause."
            : base.kind() == Base.Kind.EARLIER_COMMIT
                ? "{tests} already failed in the same way at an earlier commit, so the changes since are not the cause."
                : "{tests} already failed in the same way before your changes, so those are not the cause.";
    return Finding.of(
        new Cause.AlreadyFailing(
            new Account(
                claim,
                List.of(),
                Stream.concat(
                        Stream.of(
                            Wording.of("Checked against " + base.inWords() + ", on this machine.")),
                        green.flatMap(GreenBuild::differences).stream())
                    .toList())));
  }

  static Finding unchangedSince(GreenBuild green) {

    return Finding.of(
        new Cause.GuessedChange(
            new Account(
                "{tests} passed in the last green build, and no code, resource or pom has changed since.",
                List.of(),
                green.differences().stream().toList())));
  }

  /** For a test that fails in the same way with all undone that can be. */
  static Finding notUndone(List<Path> leftOut, Base base) {
    return Finding.of(
        new Cause.GuessedChange(
            new Account(
                "{tests} {fails|fail} in the same way with your other changes undone. The cause is older, or else it is "
                    + (leftOut.size() == 1 ? "this change" : "one of these changes")
                    + ", which PAFL cannot undo.",
                leftOut.stream()
                    .limit(MAX_PLACES)
                    .map(
                        path ->
                            new Cause.Excerpt(
                                Location.of(path, 1),
                                "",
                                List.of(),
                                Wording.of(
                                    "a link, a file with a Git filter, or a submodule whose old commit is not at hand")))
                    .toList(),
                List.of(since(base)))));
  }

  Finding.Explanation checked(BaseSearch.Checked checked, Patches.Offer offer) {
    Undoing.Explained done = checked.result();
    List<Edit> blamed = done.found().blamed();
    List<Edit> shown = mainFirst(blamed, done.tests());
    // A call of a new class is a small edit, but all of that class comes with it.
    List<Edit> others = new ArrayList<>(editsSince(checked.base()));
    others.removeAll(hunksOf(blamed));
    List<Edit> behind = related.newCodeBehind(blamed, others);
    List<Location> lines =
        ties.linesRunIn(Stream.concat(blamed.stream(), behind.stream()).toList(), done.tests());
    boolean isLarge = lines.size() > FEW_LINES || !ties.linesRunIn(behind, done.tests()).isEmpty();
    Optional<Wording> ofTests = noteOnTests(done);
    List<String> commits =
        shown.stream()
            .limit(COMMITS)
            .flatMap(edit -> commitOf(edit, checked).stream())
            .distinct()
            .toList();
    boolean byMerge = checked.onOwnBranch() && !commits.isEmpty();
    List<Wording> notes = new ArrayList<>();
    ofTests.ifPresent(notes::add);
    if (!byMerge && checked.base().kind() != Base.Kind.LAST_COMMIT) {
      commits.forEach(commit -> notes.add(Wording.of("It came with commit " + commit + ".")));
      notes.add(since(checked.base()));
    }
    offer.note().ifPresent(notes::add);
    Cause cause =
        new Cause.CheckedChange(
            new Account(
                byMerge
                    ? "{tests} {passes|pass} on {its|their} own branch, and {fails|fail} with "
                        + (commits.size() == 1 ? "this commit" : "these commits")
                        + " of the other side:"
                    : broke(blamed, checked.base()),
                byMerge ? Wording.of(String.join(", ", commits) + ".") : Wording.NONE,
                shown.stream().map(edit -> excerpts.of(edit, Wording.NONE)).toList(),
                notes),
            offer.patch(),
            blamed.stream().noneMatch(inTests),
            ofTests.isEmpty() && !isLarge);
    return Finding.of(Names.of(EvidenceKind.CHECKED_CHANGE), cause)
        .suspecting(lines, Wording.of("is part of the change that broke the tests"));
  }

  private Optional<String> commitOf(Edit edit, BaseSearch.Checked checked) {
    return checked.base().kind() == Base.Kind.LAST_COMMIT && !checked.onOwnBranch()
        ? Optional.empty()
        : history.commitOf(edit, checked.base());
  }

  private String broke(List<Edit> blamed, Base base) {
    int hunks = hunksOf(blamed).size();
    return someOf(hunks, base)
        + (hunks > 1 && areOneGroup(blamed, base) ? ", which belong together," : "")
        + " broke {tests}. With "
        + (hunks == 1 ? "it" : hunks == 2 ? "both" : "all of them")
        + " undone, {the test passes|they pass}.";
  }

  private boolean areOneGroup(List<Edit> parts, Base base) {
    Set<Edit> hunks = hunksOf(parts);
    return related.groupsOf(editsSince(base)).stream().anyMatch(group -> group.containsAll(hunks));
  }

  /** The heart of a change is where the tests ran the most of it. The rest only serves that. */
  private List<Edit> mainFirst(List<Edit> parts, Collection<TestCase> tests) {
    List<Edit> edits = Parts.joined(parts);
    Map<Edit, Integer> ran = new HashMap<>();
    edits.forEach(
        edit -> ran.put(edit, edit.isRemoval() ? 0 : ties.linesRunIn(List.of(edit), tests).size()));
    return ties.likeliestFirst(edits, tests.iterator().next()).stream()
        .sorted(
            Comparator.comparing(Edit::onlyListsImports)
                .thenComparing(inTests::test)
                .thenComparingInt(edit -> -ran.getOrDefault(edit, 0)))
        .limit(MAX_PLACES)
        .toList();
  }

  /** Present where an edit of the tests may be right, so that main code may still be at fault. */
  private Optional<Wording> noteOnTests(Undoing.Explained done) {
    List<Edit> blamed = done.found().blamed();
    if (blamed.stream().allMatch(inTests)) {
      return Optional.of(
              Wording.of(
                  "The change is in the tests, and fails on the main code of before too. If it is right, it has found an older bug."))
          .filter(any -> done.failsOnOldCode());
    }
    return Optional.of(
            Wording.of(
                "Both the test and the code that it tests have changed. Either may be the one that is wrong."))
        .filter(
            any -> blamed.stream().anyMatch(edit -> inTests.test(edit) && edit.file().isCode()));
  }

  /** Says what was seen, where that is too little for a checked cause. */
  Finding narrowed(Undoing.Narrowed result, Base base, TestCase test, Predicate<Edit> cleared) {
    List<Edit> suspects = result.suspects();
    int hunks = hunksOf(suspects).size();
    String claim =
        hunks == 1
            ? someOf(1, base)
                + " probably broke {tests}. With it undone, {the test|they} passed, but "
                + switch (result.doubt()) {
                  case REFUSED -> "a run that would have made sure was not safe.";
                  case OUT_OF_TIME -> "there was no time to make sure.";
                  case NOT_REACHED ->
                      "{it|they} did not run the changed lines, so that may be chance.";
                }
            : "{tests} passed with "
                + (hunks == editsSince(base).size() ? "all" : hunks + " of")
                + " your "
                + editsSince(base).size()
                + " changes undone, so the cause is probably one of these "
                + hunks
                + " changes. "
                + switch (result.doubt()) {
                  case REFUSED -> "The runs that would narrow it down were not safe.";
                  case OUT_OF_TIME -> "There was no time to narrow it down.";
                  case NOT_REACHED ->
                      "But {it|they} did not run the changed lines, so that may be chance.";
                };
    List<Edit> shown =
        Parts.joined(suspects).stream()
            .sorted(
                Comparator.comparing(Edit::onlyListsImports)
                    .thenComparing(cleared::test)
                    .thenComparingLong(
                        edit -> suspects.stream().takeWhile(part -> !edit.contains(part)).count()))
            .limit(MAX_PLACES)
            .toList();
    return guess(claim, shown, test, List.of(since(base)));
  }

  /** The note says why no experiment has settled it. */
  Finding guessed(List<Edit> best, Base base, TestCase test, Optional<Wording> note) {
    int count = editsSince(base).size();
    return guess(
        (best.size() == count
                ? "Your " + (count == 1 ? "change" : count + " changes")
                : "Of your " + count + " changes, " + (best.size() == 1 ? "this" : "these"))
            + " may have broken {tests}. That is a guess, which no experiment has checked.",
        best,
        test,
        Stream.concat(note.stream(), Stream.of(since(base))).toList());
  }

  private Finding guess(String claim, List<Edit> edits, TestCase test, List<Wording> notes) {
    List<Cause.Excerpt> places =
        edits.stream().map(edit -> excerpts.of(edit, ties.of(edit, test).reason())).toList();
    return Finding.of(new Cause.GuessedChange(new Account(claim, places, notes)));
  }

  private static Wording since(Base base) {
    return Wording.of("The changes are those since " + base.inWords() + ".");
  }

  /** The search has given the warnings about these. */
  private List<Edit> editsSince(Base base) {
    return FileChange.editsOf(history.since(base, warning -> {}));
  }

  private String someOf(int some, Base base) {
    int count = editsSince(base).size();
    return count == 1 ? "Your change" : some + " of your " + count + " changes";
  }

  /** The changes, as they were counted, that these edits are parts of. */
  private static Set<Edit> hunksOf(List<Edit> edits) {
    return edits.stream()
        .map(
            part ->
                part.file().edits().stream()
                    .filter(hunk -> hunk.contains(part))
                    .findFirst()
                    .orElse(part))
        .collect(toSet());
  }
}
