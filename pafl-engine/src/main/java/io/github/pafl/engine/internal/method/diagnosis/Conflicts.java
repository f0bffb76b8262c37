package io.github.pafl.engine.internal.method.diagnosis;

import io.github.pafl.engine.internal.method.spectrum.BlockGroups;
import io.github.pafl.engine.internal.method.spectrum.CoverageMatrix;
import io.github.pafl.engine.internal.method.spectrum.DistinctVector;
import io.github.pafl.engine.internal.method.spectrum.IndexSet;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;

/**
 * The failing half of a spectrum, over groups of blocks. Each row is a failed vector, at least one
 * of whose groups must be faulty.
 */
final class Conflicts {
  final List<List<Integer>> groups;

  /** For each row, its groups. The shortest rows come first. */
  final int[][] rows;

  /** For each row, how many failing tests have it. */
  final int[] tests;

  /** For each group, its rows as a bit set. */
  final long[][] columns;

  /** For each group, how many passing tests ran it. */
  final int[] passing;

  Conflicts(CoverageMatrix matrix) {
    groups = BlockGroups.ofFailingTests(matrix);
    int[] groupOf = groupOfFirstBlock(matrix.blockCount());
    // A failing test that ran no block can be explained by none, and is left out.
    List<DistinctVector> failed =
        matrix.vectors().stream()
            .filter(vector -> vector.failed() && !vector.blocks().isEmpty())
            .sorted(Comparator.comparing(DistinctVector::blocks, IndexSet.SMALLEST_FIRST))
            .toList();
    rows = new int[failed.size()][];
    tests = failed.stream().mapToInt(DistinctVector::failingTests).toArray();
    columns = new long[groups.size()][(failed.size() + 63) / 64];
    for (int row = 0; row < rows.length; row++) {
      rows[row] =
          Arrays.stream(failed.get(row).blocks().toArray())
              .map(block -> groupOf[block])
              .filter(g -> g >= 0)
              .toArray();
      for (int group : rows[row]) {
        columns[group][row >> 6] |= 1L << row;
      }
    }
    passing =
        groups.stream()
            .mapToInt(group -> (int) matrix.byTest().counts(group.get(0)).ep())
            .toArray();
  }

  /** For each block, the group that it is the first of, or -1. */
  private int[] groupOfFirstBlock(int blockCount) {
    int[] groupOf = new int[blockCount];
    Arrays.fill(groupOf, -1);
    for (int group = 0; group < groups.size(); group++) {
      groupOf[groups.get(group).get(0)] = group;
    }
    return groupOf;
  }
}
