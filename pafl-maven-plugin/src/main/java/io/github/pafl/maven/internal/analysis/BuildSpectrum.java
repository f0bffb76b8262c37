package io.github.pafl.maven.internal.analysis;

import static java.util.Objects.requireNonNull;

import io.github.pafl.engine.internal.spectrum.BlockSet;
import io.github.pafl.engine.internal.spectrum.CoverageMatrix;
import io.github.pafl.engine.internal.stacktrace.FailureStack;
import io.github.pafl.maven.internal.recording.CodeLine;
import io.github.pafl.maven.internal.recording.Coverage;
import io.github.pafl.maven.internal.recording.Recording;
import io.github.pafl.maven.internal.recording.TestResult;
import io.github.pafl.maven.internal.recording.Verdict;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Predicate;

/** The tests of all recordings over one numbering of lines, in the order of file and line. */
final class BuildSpectrum {
  private static final Comparator<CodeLine> BY_PLACE =
      Comparator.comparing((CodeLine line) -> line.file().path())
          .thenComparingInt(CodeLine::number);

  private final List<CodeLine> lines = new ArrayList<>();
  private final CoverageMatrix matrix;
  private final List<FailureStack> stacks = new ArrayList<>();
  private final List<String> failuresWithoutMainCode = new ArrayList<>();

  /**
   * Merges the recordings.
   *
   * @param failing which tests count as the failures to explain
   */
  BuildSpectrum(List<Recording> recordings, Predicate<TestResult> failing) {
    Map<CodeLine, Integer> blocks = new TreeMap<>(BY_PLACE);
    recordings.forEach(recording -> recording.lines().forEach(line -> blocks.put(line, 0)));
    for (Map.Entry<CodeLine, Integer> entry : blocks.entrySet()) {
      entry.setValue(lines.size());
      lines.add(entry.getKey());
    }
    CoverageMatrix.Builder builder = new CoverageMatrix.Builder();
    for (Recording recording : recordings) {
      int[] blockOf =
          recording.lines().stream().mapToInt(l -> requireNonNull(blocks.get(l))).toArray();
      add(recording, blockOf, failing, builder);
    }
    matrix = builder.build(lines.size());
  }

  CodeLine line(int block) {
    return lines.get(block);
  }

  CoverageMatrix matrix() {
    return matrix;
  }

  List<FailureStack> stacks() {
    return stacks;
  }

  List<String> failuresWithoutMainCode() {
    return failuresWithoutMainCode;
  }

  private void add(
      Recording recording,
      int[] blockOf,
      Predicate<TestResult> failing,
      CoverageMatrix.Builder builder) {
    BlockSet.Builder scratch = new BlockSet.Builder();
    Map<BlockSet, BlockSet> renumbered = new HashMap<>();
    FrameIndex frames = new FrameIndex(recording.lines(), blockOf);
    for (TestResult test : recording.tests()) {
      boolean failed = failing.test(test);
      Coverage coverage = test.coverage();
      if (failed) {
        stacks.add(frames.stackOf(test));
      }
      if (coverage != null && (failed || test.verdict() == Verdict.PASSED)) {
        BlockSet blocks =
            renumbered.computeIfAbsent(
                coverage.lines(),
                own -> {
                  own.forEach(line -> scratch.add(blockOf[line]));
                  return scratch.build();
                });
        builder.add(blocks, failed);
        if (failed && blocks.isEmpty()) {
          failuresWithoutMainCode.add(test.shortName());
        }
      }
    }
  }
}
