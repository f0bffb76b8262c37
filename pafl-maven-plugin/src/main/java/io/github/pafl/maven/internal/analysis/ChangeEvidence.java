package io.github.pafl.maven.internal.analysis;

import io.github.pafl.engine.internal.evidence.Evidence;
import io.github.pafl.maven.internal.changes.RecentChanges;
import io.github.pafl.maven.internal.project.BuildRoot;
import io.github.pafl.maven.internal.recording.CodeLine;
import io.github.pafl.maven.internal.settings.ChangeSettings;
import io.github.pafl.maven.internal.warning.Warning;
import io.github.pafl.maven.internal.warning.Warnings;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.slf4j.LoggerFactory;

/** Asks version control about the files that the failing tests ran. */
final class ChangeEvidence {
  private ChangeEvidence() {}

  static List<Evidence> of(
      BuildRoot root, BuildSpectrum spectrum, ChangeSettings settings, List<Warning> warnings) {
    Path repository = root.repository();
    if (!settings.enabled() || !Files.exists(repository.resolve(".git"))) {
      return List.of();
    }
    Map<Path, TreeMap<Integer, Integer>> byFile = new TreeMap<>();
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
    List<Evidence> evidence = new ArrayList<>();
    try (RecentChanges changes = new RecentChanges(repository, settings.base())) {
      settings
          .base()
          .filter(base -> changes.lacksBase())
          .map(Warnings::noSuchBase)
          .ifPresent(warnings::add);
      for (Map.Entry<Path, TreeMap<Integer, Integer>> file : byFile.entrySet()) {
        evidence.addAll(changes.in(file.getKey(), file.getValue()));
      }
    } catch (IOException | RuntimeException e) {
      // Nobody asked for this evidence, so a repository that cannot be read is like none.
      LoggerFactory.getLogger("pafl").debug("PAFL could not read the repository", e);
    }
    return evidence;
  }
}
