package io.github.pafl.engine.internal.ranking.recorded;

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
  record Change(Location place, boolean removal, String branchBase) {}

  /** Those in the files, the uncommitted ones first. Whatever cannot be told gives a warning. */
  List<Change> in(Set<Path> files, Consumer<Warning> warnings);
}
