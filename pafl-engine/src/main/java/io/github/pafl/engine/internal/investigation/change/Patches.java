package io.github.pafl.engine.internal.investigation.change;

import static java.util.stream.Collectors.toSet;

import io.github.pafl.engine.internal.change.Edit;
import io.github.pafl.engine.internal.change.FileChange;
import io.github.pafl.engine.internal.change.History;
import io.github.pafl.engine.internal.change.Parts;
import io.github.pafl.engine.internal.change.Patch;
import io.github.pafl.engine.internal.investigation.InvestigationContext;
import io.github.pafl.engine.internal.investigation.VariantBuilder;
import io.github.pafl.engine.internal.recording.Wording;
import io.github.pafl.engine.internal.run.TestCase;
import io.github.pafl.engine.internal.warning.Warnings;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Offers a patch for a checked change only if it is safe to apply unread, alone and with the
 * others.
 */
final class Patches {
  /**
   * A patch, or "" if there is none.
   *
   * @param note what else it undoes, or why there is none
   */
  record Offer(String patch, Optional<Wording> note) {
    static final Offer NOTHING = new Offer("", Optional.empty());

    static Offer none(Wording why) {
      return new Offer("", Optional.of(why.map(text -> "There is no patch, since " + text + ".")));
    }
  }

  /**
   * Edits that are safe to undo, and the causes that this mends. The first of those shows the
   * patch.
   */
  private record Safe(Set<Edit> edits, List<BaseSearch.Checked> causes) {
    static Safe joining(List<Safe> all) {
      return new Safe(
          allOf(all.stream().map(Safe::edits).toList()),
          all.stream().flatMap(each -> each.causes.stream()).toList());
    }

    Set<TestCase> tests() {
      return causes.stream().flatMap(cause -> cause.result().tests().stream()).collect(toSet());
    }
  }

  private static final Wording COLLIDES =
      Wording.of("it would undo one file to two different commits");
  private static final Offer IN_ANOTHER =
      new Offer("", Optional.of(Wording.of("The patch for another cause undoes this too.")));

  private final List<Safe> safe = new ArrayList<>();
  private final History history;
  private final RelatedEdits related;
  private final Predicate<Edit> inTests;
  private final InvestigationContext context;
  private final PatchCheck check;

  Patches(
      InvestigationContext context,
      History history,
      VariantBuilder builder,
      EditContext edits,
      boolean shareJvm) {
    this.context = context;
    this.history = history;
    related = edits.related();
    inTests = edits.inTests();
    check = new PatchCheck(context, builder, edits.sources(), shareJvm);
  }

  Map<BaseSearch.Checked, Offer> offerFor(List<BaseSearch.Checked> causes) {
    Map<BaseSearch.Checked, Offer> offers = new LinkedHashMap<>();
    causes.forEach(
        cause -> offers.put(cause, findSafeEdits(cause).map(Offer::none).orElse(Offer.NOTHING)));
    Optional<Wording> together =
        safe.size() > 1 ? objectionTo(Safe.joining(safe)) : Optional.empty();
    if (together.isPresent()) {
      Wording why =
          together.get().map(clause -> "together with the one for another cause, " + clause);
      List<Safe> later = safe.subList(1, safe.size());
      Safe.joining(later).causes.forEach(cause -> offers.put(cause, Offer.none(why)));
      later.clear();
    }
    for (Safe each : safe) {
      Offer offer = offerOf(each);
      each.causes.forEach(cause -> offers.put(cause, offer.patch.isEmpty() ? offer : IN_ANOTHER));
      offers.put(each.causes.get(0), offer);
    }
    return offers;
  }

  /**
   * Adds the first candidate that is safe, or gives the objection to the smallest. Patches that
   * touch could not be applied one after the other, so they become one.
   */
  private Optional<Wording> findSafeEdits(BaseSearch.Checked cause) {
    List<Wording> objections = new ArrayList<>();
    for (Set<Edit> edits : candidatesFor(cause)) {
      List<Safe> touching = safe.stream().filter(other -> Patch.touch(edits, other.edits)).toList();
      Safe joined =
          Safe.joining(
              Stream.concat(touching.stream(), Stream.of(new Safe(edits, List.of(cause))))
                  .toList());
      Optional<Wording> objection = objectionTo(joined);
      if (objection.isEmpty()) {
        safe.removeAll(touching);
        safe.add(joined);
        return objection;
      }
      objections.add(objection.get());
    }
    return objections.stream()
        .findFirst()
        .or(() -> Optional.of(Wording.of("it would delete a new source file")));
  }

  private Optional<Wording> objectionTo(Safe patch) {
    // The edits of one file since two bases cannot be undone in one copy.
    Set<FileChange> files = patch.edits.stream().map(Edit::file).collect(toSet());
    return files.stream().map(FileChange::path).distinct().count() < files.size()
        ? Optional.of(COLLIDES)
        : check.objectionTo(patch.edits, patch.tests());
  }

  /**
   * The edits with those that change the same names in their method, and then with their whole
   * group. To delete a new source file would throw a whole feature away, and so is never offered.
   */
  private List<Set<Edit>> candidatesFor(BaseSearch.Checked cause) {
    Set<Edit> undone = cause.result().found().undone();
    List<Edit> parts =
        FileChange.editsOf(history.since(cause.base(), warning -> {})).stream()
            .flatMap(edit -> Parts.of(edit).stream())
            .filter(part -> undone.stream().noneMatch(edit -> edit.contains(part)))
            .toList();
    List<Edit> ofMain =
        parts.stream().filter(part -> !inTests.test(part) && !isNewSource(part)).toList();
    return Stream.of(related.withSameStep(undone, parts), related.withGroups(undone, ofMain))
        .filter(edits -> edits.stream().noneMatch(Patches::isNewSource))
        .map(edits -> allOf(List.of(edits, RelatedEdits.unusedImports(edits, parts))))
        .distinct()
        .toList();
  }

  private static boolean isNewSource(Edit edit) {
    return edit.kind() == Edit.Kind.ADDED && edit.file().isCode();
  }

  private Offer offerOf(Safe own) {
    Set<Edit> edits = own.edits;
    List<Edit> others =
        Safe.joining(safe).edits.stream().filter(edit -> !edits.contains(edit)).toList();
    String patch =
        Patch.undoing(edits, others, history.repository(), context.execution().secrets());
    List<Edit> blamed = own.causes.get(0).result().found().blamed();
    List<String> more =
        Parts.joined(
                edits.stream()
                    .filter(edit -> !blamed.contains(edit) && !edit.onlyListsImports())
                    .toList())
            .stream()
            .map(edit -> edit.place().shortName())
            .distinct()
            .toList();
    return new Offer(
        patch,
        Optional.of(
                Wording.of(
                    "The patch also undoes what belongs with it, at " + Warnings.some(more) + "."))
            .filter(any -> !more.isEmpty() && !patch.isEmpty()));
  }

  private static Set<Edit> allOf(Collection<? extends Collection<Edit>> sets) {
    return sets.stream()
        .flatMap(Collection::stream)
        .collect(Collectors.toCollection(LinkedHashSet::new));
  }
}
