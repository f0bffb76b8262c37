package io.github.pafl.engine.internal.recording.stored;

import io.github.pafl.engine.internal.recording.CodeLine;
import io.github.pafl.engine.internal.recording.Coverage;
import io.github.pafl.engine.internal.recording.LineTable;
import io.github.pafl.engine.internal.recording.RecordedClass;
import io.github.pafl.engine.internal.recording.Recording;
import io.github.pafl.engine.internal.recording.Renumbering;
import io.github.pafl.engine.internal.recording.SourceFile;
import io.github.pafl.engine.internal.warning.Warning;
import io.github.pafl.engine.internal.warning.Warnings;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;

/** Keeps a stored recording from showing lines that are no longer the ones that ran. */
public final class Freshness {
  private Freshness() {}

  /**
   * The recording without the lines of changed classes and files, and with a warning if any did.
   */
  public static Recording check(Recording recording) throws IOException {
    return without(recording, changesSince(recording));
  }

  /** The same, for a recording whose classes were compiled elsewhere. */
  public static Recording checkSources(Recording recording) {
    return without(recording, changesSince(recording, Set.of()));
  }

  /** The names of the files and classes that are no longer as they were recorded. */
  public static Set<String> changesSince(Recording recording) throws IOException {
    Set<String> changedClasses = new HashSet<>();
    try (CurrentClasses current = new CurrentClasses(List.of())) {
      for (RecordedClass recorded : recording.classes()) {
        // With nothing compiled, as after copying the recordings, the sources alone must tell.
        if (Files.exists(recorded.root()) && current.hasChanged(recorded)) {
          changedClasses.add(recorded.name().replace('/', '.'));
        }
      }
    }
    return changesSince(recording, changedClasses);
  }

  private static Set<String> changesSince(Recording recording, Set<String> changedClasses) {
    Set<String> changed = new TreeSet<>();
    Map<SourceFile, Boolean> edited = new HashMap<>();
    Set<String> withLines = new HashSet<>();
    for (CodeLine line : recording.lines()) {
      withLines.add(line.className());
      if (changedClasses.contains(line.className())
          || edited.computeIfAbsent(line.file(), f -> !f.equals(f.asItIsNow()))) {
        changed.add(line.file().name());
      }
    }
    recording.tests().stream()
        .flatMap(test -> test.failure().testSources().stream())
        .filter(file -> edited.computeIfAbsent(file, f -> !f.equals(f.asItIsNow())))
        .forEach(file -> changed.add(file.name()));
    changedClasses.stream().filter(name -> !withLines.contains(name)).forEach(changed::add);
    return changed;
  }

  private static Recording without(Recording recording, Set<String> changed) {
    if (changed.isEmpty()) {
      return recording;
    }
    LineTable kept = new LineTable();
    int[] indexes =
        recording.lines().stream()
            .mapToInt(
                line ->
                    changed.contains(line.file().name()) ? Renumbering.DROP : kept.indexOf(line))
            .toArray();
    Renumbering lines = new Renumbering(line -> indexes[line]);
    List<Warning> warnings = new ArrayList<>(recording.warnings());
    warnings.add(0, Warnings.staleRecording(List.copyOf(changed)));
    return new Recording(
        kept.lines(),
        recording.classes(),
        recording.tests().stream()
            .map(test -> test.with(c -> new Coverage(lines.apply(c.lines()), c.classes())))
            .map(
                test ->
                    test.with(
                        test.failure()
                            .withSources(
                                test.failure().testSources().stream()
                                    .filter(file -> !changed.contains(file.name()))
                                    .toList())))
            .toList(),
        warnings,
        recording.flows().stream().filter(flow -> !changed.contains(flow.source())).toList(),
        recording.provenance());
  }
}
