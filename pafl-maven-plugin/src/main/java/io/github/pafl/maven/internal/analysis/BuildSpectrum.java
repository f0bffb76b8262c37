package io.github.pafl.maven.internal.analysis;

import io.github.pafl.engine.internal.spectrum.BlockSet;
import io.github.pafl.engine.internal.spectrum.CoverageMatrix;
import io.github.pafl.engine.internal.stacktrace.FailureStack;
import io.github.pafl.maven.internal.recording.CodeLine;
import io.github.pafl.maven.internal.recording.Coverage;
import io.github.pafl.maven.internal.recording.LineTable;
import io.github.pafl.maven.internal.recording.Recording;
import io.github.pafl.maven.internal.recording.Renumbering;
import io.github.pafl.maven.internal.recording.TestResult;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/** The tests of all recordings over one numbering of lines, in the order of file and line. */
final class BuildSpectrum {
  private record FailingTest(TestResult test, BlockSet blocks) {}

  private final LineTable table;
  private final CoverageMatrix matrix;
  private final List<FailureStack> stacks = new ArrayList<>();
  private final List<FailingTest> covered = new ArrayList<>();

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
      for (TestResult test : recording.tests()) {
        boolean failed = failing.test(test);
        Coverage coverage = test.coverage();
        if (failed) {
          stacks.add(frames.stackOf(test));
        }
        if (coverage != null && (failed || test.countsAsPassing())) {
          BlockSet blocks = toBlocks.apply(coverage.lines());
          builder.add(blocks, failed);
          if (failed) {
            covered.add(new FailingTest(test, blocks));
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

  List<FailureStack> stacks() {
    return stacks;
  }

  /** The failing tests that have coverage, and whose coverage meets the condition. */
  List<TestResult> failures(Predicate<BlockSet> condition) {
    return covered.stream().filter(f -> condition.test(f.blocks())).map(FailingTest::test).toList();
  }
}
