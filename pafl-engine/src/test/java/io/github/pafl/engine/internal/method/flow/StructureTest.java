package io.github.pafl.engine.internal.method.flow;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.pafl.engine.internal.method.spectrum.IndexSet;
import java.util.List;
import org.junit.jupiter.api.Test;

class StructureTest {
  /** Line 0 branches to 1 and 3. Line 1 goes on to 2, and that to 3. Each is its own block. */
  private final Structure structure = new Structure();

  StructureTest() {
    structure.add(
        new MethodFlow(
            "A.java", "A", "f", "()V", List.of(line(0, 1, 3), line(1, 2), line(2, 3), line(3))),
        number -> number);
  }

  @Test
  void aBranchThatTheTraceSkippedWasNotRepeated() {
    assertThat(structure.notRepeated(IndexSet.of(0, 1, 2, 3), IndexSet.of(0, 3)))
        .isEqualTo(IndexSet.of(1, 2));
  }

  @Test
  void aLineWithNoNodeCountsWithTheOneBeforeIt() {
    assertThat(structure.notRepeated(IndexSet.of(0, 1, 2, 3), IndexSet.of(1)))
        .isEqualTo(IndexSet.EMPTY);
  }

  private static MethodFlow.Line line(int number, Integer... successors) {
    return new MethodFlow.Line(
        number,
        1,
        successors.length > 1,
        false,
        List.of(successors),
        List.of(),
        List.of(),
        List.of());
  }
}
