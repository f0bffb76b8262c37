package io.github.pafl.engine.internal.ranking.recorded;

import io.github.pafl.engine.internal.recording.CodeLine;
import io.github.pafl.engine.internal.recording.Location;
import io.github.pafl.engine.internal.warning.Warning;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;

/** The changes of the project since its base, as version control knows them. */
public interface Changes {
  Changes NONE = (files, warnings) -> List.of();

  /**
   * Lines that differ from the base.
   *
   * @param place in today's file. A removal is at the line after the gap.
   * @param branchBase what the branch left, or "" for a change that is not committed yet
   */
  record Change(Location place, boolean removal, String branchBase) {
    /** A removal is shown by the lines on both sides of its gap. */
    public Location shown() {
      return removal ? new Location(place.file(), place.line() - 1, place.line()) : place;
    }

    public boolean touches(CodeLine line) {
      return line.file().path().equals(place.file())
          && shown().line() <= line.number()
          && line.number() <= shown().endLine();
    }

    /** Completes "this line ...". */
    public String text() {
      return (removal ? "is next to code that was removed " : "was changed ")
          + (branchBase.isEmpty()
              ? "and is not committed yet"
              : "since this branch left " + branchBase);
    }
  }

  /** Those in the files, the uncommitted ones first. Whatever cannot be told gives a warning. */
  List<Change> in(Set<Path> files, Consumer<Warning> warnings);
}
