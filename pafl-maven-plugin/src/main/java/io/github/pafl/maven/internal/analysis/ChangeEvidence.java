package io.github.pafl.maven.internal.analysis;

import io.github.pafl.engine.internal.evidence.Evidence;
import io.github.pafl.maven.internal.changes.RecentChanges;
import io.github.pafl.maven.internal.project.BuildRoot;
import io.github.pafl.maven.internal.recording.CodeLine;
import io.github.pafl.maven.internal.settings.ChangeSettings;
import io.github.pafl.maven.internal.warning.Warning;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;

/** Asks version control about the files that the failing tests ran. */
final class ChangeEvidence {
  private ChangeEvidence() {}

  static List<Evidence> of(
      BuildRoot root, BuildSpectrum spectrum, ChangeSettings settings, List<Warning> warnings) {
    Path repository = root.repository();
    if (!settings.enabled() || !Files.exists(repository.resolve(".git"))) {
      return List.of();
    }
    Map<Path, NavigableMap<Integer, Integer>> byFile = new TreeMap<>();
    spectrum
        .matrix()
        .blocksOfFailingTests()
        .forEach(
            block -> {
              CodeLine line = spectrum.line(block);
              byFile
                  .computeIfAbsent(line.file().path(), path -> new TreeMap<>())
                  .put(line.number(), block);
            });
    return new RecentChanges(repository, warnings::add)
        .in(byFile, settings.base(), System.getenv());
  }
}
