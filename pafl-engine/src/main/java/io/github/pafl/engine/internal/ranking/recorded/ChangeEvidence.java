package io.github.pafl.engine.internal.ranking.recorded;

import io.github.pafl.engine.internal.method.spectrum.IndexSet;
import io.github.pafl.engine.internal.ranking.evidence.Evidence;
import io.github.pafl.engine.internal.ranking.evidence.EvidenceKind;
import io.github.pafl.engine.internal.recording.Cause;
import io.github.pafl.engine.internal.recording.Finding;
import io.github.pafl.engine.internal.recording.Location;
import io.github.pafl.engine.internal.recording.TestResult;
import io.github.pafl.engine.internal.warning.Warning;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Suspects the lines that failing tests ran and that have been changed, unless an experiment has
 * cleared those changes.
 */
final class ChangeEvidence {
  private static final double COMMITTED = 0.75;

  private ChangeEvidence() {}

  static List<Evidence> of(Changes changes, BuildSpectrum spectrum, Consumer<Warning> warnings) {
    IndexSet ran =
        spectrum.failures().stream()
            .map(test -> unclearedFor(test, spectrum))
            .distinct()
            .reduce(IndexSet.EMPTY, IndexSet::union);
    Set<Path> files =
        Arrays.stream(ran.toArray())
            .mapToObj(block -> spectrum.line(block).file().path())
            .collect(Collectors.toSet());
    Map<Integer, Evidence> evidence = new TreeMap<>();
    for (Changes.Change change : changes.in(files, warnings)) {

      boolean committed = !change.branchBase().isEmpty();

      spectrum
          .blocksAt(List.of(change.shown()))
          .filter(ran::contains)
          .forEach(
              block ->
                  evidence.putIfAbsent(
                      block,
                      new Evidence(
                          EvidenceKind.CHANGED, block, committed ? COMMITTED : 1, change.text())));
    }
    return List.copyOf(evidence.values());
  }

  /** The blocks that it ran, less those whose changes an experiment has cleared. */
  static IndexSet unclearedFor(TestResult test, BuildSpectrum spectrum) {
    List<Cause> checked = test.failure().causes().stream().filter(Cause::checked).toList();
    IndexSet ran = spectrum.blocksOf(test).orElse(IndexSet.EMPTY);
    // A large change has more lines than its excerpts show.
    List<Location> guilty =
        Stream.concat(
                checked.stream()
                    .flatMap(cause -> cause.excerpts().stream())
                    .map(Cause.Excerpt::place),
                Finding.among(test.failure().findings(), Finding.Explanation.class)
                    .filter(finding -> checked.contains(finding.cause()))
                    .flatMap(finding -> finding.clue().lines().stream()))
            .toList();
    return checked.isEmpty()
        ? ran
        : IndexSet.of(spectrum.blocksAt(guilty).filter(ran::contains).toArray());
  }
}
