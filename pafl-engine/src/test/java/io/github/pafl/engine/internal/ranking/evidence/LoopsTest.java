package io.github.pafl.engine.internal.ranking.evidence;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.pafl.engine.internal.method.flow.MethodFlow;
import io.github.pafl.engine.internal.method.flow.Structure;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class LoopsTest {
  private final Structure structure = new Structure();

  /** Line 1 starts, 2 is a loop's head, 3 and 4 are its body, and 5 follows it. */
  @BeforeEach
  void addAMethod() {
    List<List<Integer>> next =
        List.of(List.of(1), List.of(2, 4), List.of(3), List.of(1), List.of());
    structure.add(
        new MethodFlow(
            "A.java",
            "A",
            "m",
            "()V",
            IntStream.range(0, 5)
                .mapToObj(
                    i ->
                        new MethodFlow.Line(
                            i + 1, 1, i == 1, false, next.get(i), List.of(), List.of(), List.of()))
                .toList()),
        line -> line);
  }

  @Test
  void aLineOfALoopKnowsTheConditionThatEndsIt() {
    assertThat(Loops.around(4, structure)).contains(new Loops.Loop(Set.of(2, 3, 4), List.of(2)));
    assertThat(Loops.around(1, structure)).isEmpty();
    assertThat(Loops.around(5, structure)).isEmpty();
  }

  @Test
  void onlyTheHeadStartsIt() {
    assertThat(IntStream.rangeClosed(1, 5).filter(block -> Loops.startsAt(block, structure)))
        .containsExactly(2);
  }

  @Test
  void aFrameLendsItsStrengthToItsWholeMethod() {
    List<Evidence> frames =
        List.of(
            new Evidence(EvidenceKind.STACK_TRACE, 3, 0.5, ""),
            new Evidence(EvidenceKind.COVERAGE, 4, 1, ""));

    assertThat(MethodEvidence.of(frames, structure))
        .hasSize(5)
        .allMatch(each -> each.strength() == 0.5);
  }

  @Test
  void anEditThatMakesTheTestPassCountsForItsWholeMethodEvenIfItBreaksAnother() {
    List<Evidence> edits =
        List.of(
            new Evidence(EvidenceKind.MENDING_EDIT, 3, 0.5, ""),
            new Evidence(EvidenceKind.BREAKING_EDIT, 4, 1, ""));

    assertThat(MethodEvidence.of(edits, structure))
        .hasSize(5)
        .allMatch(each -> each.kind() == EvidenceKind.MENDING_METHOD && each.strength() == 1);
  }
}
