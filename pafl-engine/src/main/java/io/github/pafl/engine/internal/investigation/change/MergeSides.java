package io.github.pafl.engine.internal.investigation.change;

import io.github.pafl.engine.internal.change.Base;
import io.github.pafl.engine.internal.change.FileChange;
import io.github.pafl.engine.internal.run.TestCase;
import java.util.List;
import java.util.Set;
import java.util.function.Function;

/** Tells which side of a merge a test or an edit has come from. */
final class MergeSides {
  private final List<Base> bases;
  private final Function<Base, Situations> situations;
  private final Function<Base, List<FileChange>> changes;

  MergeSides(
      List<Base> bases,
      Function<Base, Situations> situations,
      Function<Base, List<FileChange>> changes) {
    this.bases = bases;
    this.situations = situations;
    this.changes = changes;
  }

  /** A base is the tests' own side if it is named so, or if the other side lacks them. */
  boolean isOwnSide(Set<TestCase> tests, Base base) {
    return base.kind() == Base.Kind.MERGED
        || bases.stream()
            .filter(other -> other.kind() == Base.Kind.MERGED)
            .anyMatch(other -> tests.stream().noneMatch(situations.apply(other)::isOld));
  }

  /** A line that differs from both sides was written while merging, and by neither of them. */
  boolean isOfTheMergeItself(Undoing.Explained done, Base base) {
    return bases.stream()
        .filter(other -> other.kind() == Base.Kind.MERGED && !other.equals(base))
        .flatMap(other -> FileChange.editsOf(changes.apply(other)).stream())
        .filter(edit -> !edit.isRemoval())
        .anyMatch(
            edit ->
                done.found().blamed().stream()
                    .anyMatch(blamed -> edit.place().contains(blamed.place())));
  }

  /** A test that a merge has brought is tried against its own side, where it is an old one. */
  boolean belongsToOtherSide(TestCase test, Base base) {
    return !situations.apply(base).isOld(test)
        && bases.subList(bases.indexOf(base) + 1, bases.size()).stream()
            .anyMatch(
                side -> side.kind() == Base.Kind.MERGED && situations.apply(side).isOld(test));
  }
}
