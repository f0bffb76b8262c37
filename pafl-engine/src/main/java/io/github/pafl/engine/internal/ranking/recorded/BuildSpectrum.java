package io.github.pafl.engine.internal.ranking.recorded;

import static java.util.Objects.requireNonNull;

import io.github.pafl.engine.internal.method.flow.Structure;
import io.github.pafl.engine.internal.method.spectrum.CoverageMatrix;
import io.github.pafl.engine.internal.method.spectrum.IndexSet;
import io.github.pafl.engine.internal.recording.CodeLine;
import io.github.pafl.engine.internal.recording.Coverage;
import io.github.pafl.engine.internal.recording.LineTable;
import io.github.pafl.engine.internal.recording.Location;
import io.github.pafl.engine.internal.recording.Recording;
import io.github.pafl.engine.internal.recording.Renumbering;
import io.github.pafl.engine.internal.recording.TestResult;
import io.github.pafl.engine.internal.recording.trace.FrameIndex;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** The tests of all recordings over one numbering of lines, in the order of file and line. */
public final class BuildSpectrum {
  /** The tests that have one coverage vector. */
  public record Sharers(List<TestResult> failing, List<TestResult> passing) {}

  private final LineTable table;
  private final CoverageMatrix matrix;
  private final Structure structure = new Structure();
  private final List<TestResult> failures = new ArrayList<>();
  private final IdentityHashMap<TestResult, IndexSet> blocksOfFailure = new IdentityHashMap<>();
  private final IdentityHashMap<TestResult, FrameIndex> linesOfFailure = new IdentityHashMap<>();
  private final Map<IndexSet, Sharers> sharers = new HashMap<>();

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
          IndexSet blocks = toBlocks.apply(coverage.lines());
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

  public CodeLine line(int block) {
    return table.lines().get(block);
  }

  public CoverageMatrix matrix() {
    return matrix;
  }

  public Structure structure() {
    return structure;
  }

  public List<TestResult> failures() {
    return failures;
  }

  /** The failing tests that have coverage, and whose coverage meets the condition. */
  public List<TestResult> failures(Predicate<IndexSet> condition) {
    return failures.stream().filter(test -> blocksOf(test).filter(condition).isPresent()).toList();
  }

  public Optional<IndexSet> blocksOf(TestResult failure) {
    return Optional.ofNullable(blocksOfFailure.get(failure));
  }

  /** The lines of the failure's recording. */
  public FrameIndex linesOf(TestResult failure) {
    return requireNonNull(linesOfFailure.get(failure));
  }

  public Sharers testsOf(IndexSet vector) {
    return requireNonNull(sharers.get(vector));
  }

  /** The blocks that the locations span. A location outside main code has none. */
  public IntStream blocksAt(List<Location> locations) {
    return locations.stream().flatMapToInt(table::indexesAt).distinct();
  }
}
