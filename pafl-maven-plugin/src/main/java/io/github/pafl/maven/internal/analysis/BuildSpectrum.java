package io.github.pafl.maven.internal.analysis;

import static java.util.Objects.requireNonNull;

import io.github.pafl.engine.internal.flow.Structure;
import io.github.pafl.engine.internal.spectrum.BlockSet;
import io.github.pafl.engine.internal.spectrum.CoverageMatrix;
import io.github.pafl.maven.internal.recording.CodeLine;
import io.github.pafl.maven.internal.recording.Coverage;
import io.github.pafl.maven.internal.recording.LineTable;
import io.github.pafl.maven.internal.recording.Recording;
import io.github.pafl.maven.internal.recording.Renumbering;
import io.github.pafl.maven.internal.recording.TestResult;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;

/** The tests of all recordings over one numbering of lines, in the order of file and line. */
final class BuildSpectrum {
  /** The tests that have one coverage vector. */
  record Sharers(List<TestResult> failing, List<TestResult> passing) {}

  private final LineTable table;
  private final CoverageMatrix matrix;
  private final Structure structure = new Structure();
  private final List<TestResult> failures = new ArrayList<>();
  private final IdentityHashMap<TestResult, BlockSet> blocksOfFailure = new IdentityHashMap<>();
  private final IdentityHashMap<TestResult, FrameIndex> linesOfFailure = new IdentityHashMap<>();
  private final Map<BlockSet, Sharers> sharers = new HashMap<>();

  /**
   * Merges the recordings.
   *
   * @param failing which tests are the failures to explain. Other failures count for nothing.
   */
  BuildSpectrum(List<Recording> recordings, Predicate<TestResult> failing) {
    table = LineTable.sorted(recordings);
    CoverageMatrix.Builder builder = new CoverageMatrix.Builder();
    for (Recording recording : recordings) {
      int[] blockOf = table.indexesOf(recording);
      Renumbering toBlocks = new Renumbering(line -> blockOf[line]);
      FrameIndex frames = new FrameIndex(recording.lines(), blockOf);
      recording
          .flows()
          .forEach(
              flow -> structure.add(flow, number -> frames.find(flow.source(), number).orElse(-1)));
      for (TestResult test : recording.tests()) {
        boolean failed = failing.test(test);
        Coverage coverage = test.coverage();
        if (failed) {
          failures.add(test);

          linesOfFailure.put(test, frames);
        }
        if (coverage != null && (failed || test.countsAsPassing())) {
          BlockSet blocks = toBlocks.apply(coverage.lines());
          builder.add(blocks, failed);
          Sharers same =
              sharers.computeIfAbsent(
                  blocks, b -> new Sharers(new ArrayList<>(0), new ArrayList<>(1)));
          (failed ? same.failing() : same.passing()).add(test);
          if (failed) {
            blocksOfFailure.put(test, blocks);
          }
        }
      }
    }
    matrix = builder.build(table.lines().size());
  }

  CodeLine line(int block) {
    return table.lines().get(block);
  }

  CoverageMatrix matrix() {
    return matrix;
  }

  Structure structure() {
    return structure;
  }

  List<TestResult> failures() {
    return failures;
  }

  /** The failing tests that have coverage, and whose coverage meets the condition. */
  List<TestResult> failures(Predicate<BlockSet> condition) {
    return failures.stream().filter(test -> blocksOf(test).filter(condition).isPresent()).toList();
  }

  Optional<BlockSet> blocksOf(TestResult failure) {
    return Optional.ofNullable(blocksOfFailure.get(failure));
  }

  /** The lines of the failure's recording. */
  FrameIndex linesOf(TestResult failure) {
    return requireNonNull(linesOfFailure.get(failure));
  }

  Sharers testsOf(BlockSet vector) {
    return requireNonNull(sharers.get(vector));
  }
}
