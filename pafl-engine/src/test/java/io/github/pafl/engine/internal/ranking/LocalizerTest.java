package io.github.pafl.engine.internal.ranking;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.assertj.core.api.Assertions.within;

import io.github.pafl.engine.Formula;
import io.github.pafl.engine.Technique;
import io.github.pafl.engine.internal.evidence.Evidence;
import io.github.pafl.engine.internal.evidence.EvidenceKind;
import io.github.pafl.engine.internal.spectrum.BlockSet;
import io.github.pafl.engine.internal.spectrum.CoverageMatrix;
import io.github.pafl.engine.internal.stacktrace.FailureStack;
import io.github.pafl.engine.internal.stacktrace.StackTraceEvidence;
import java.util.List;
import org.junit.jupiter.api.Test;

class LocalizerTest {
  // Blocks 1 to 3 run only in the failing test, which throws at 3, called from 0.
  private final CoverageMatrix matrix =
      new CoverageMatrix.Builder()
          .add(BlockSet.of(0, 1, 2, 3), true)
          .add(BlockSet.of(0, 4), false)
          .build(5);
  private final List<FailureStack> failures =
      List.of(
          new FailureStack(
              "FareTest.child",
              List.of(
                  new FailureStack.Thrown("java.lang.ArithmeticException", List.of(3, 0), true))));

  @Test
  void theStackTraceSettlesATieUnderCombined() {
    List<Suspect> suspects = rank(Technique.COMBINED);

    assertThat(suspects)
        .extracting(s -> s.place().block(), s -> s.place().rank(), s -> s.reason().text())
        .containsExactly(
            tuple(3, 1, "threw ArithmeticException in FareTest.child"),
            tuple(1, 3, "run by 1 of 1 failing and 0 of 1 passing tests"),
            tuple(2, 3, "run by 1 of 1 failing and 0 of 1 passing tests"),
            tuple(0, 4, "made a call that led to ArithmeticException in FareTest.child"));
    assertThat(suspects.get(3).place().score()).isCloseTo(Math.sqrt(0.5) + 0.2 / 2, within(1e-9));
  }

  @Test
  void paflListsTheStackTraceWithoutWeighingIt() {
    Suspect thrower = rank(Technique.PAFL).get(2);

    assertThat(thrower.place()).isEqualTo(new Place(3, 1, 3, 1.0));
    assertThat(thrower.evidence())
        .extracting(Evidence::kind)
        .containsExactly(EvidenceKind.COVERAGE, EvidenceKind.STACK_TRACE);
    assertThat(thrower.reason().kind()).isEqualTo(EvidenceKind.COVERAGE);
  }

  @Test
  void recursionCountsALineOnceAndTheRootCauseComesFirst() {
    FailureStack wrapped =
        new FailureStack(
            "T.a",
            List.of(
                new FailureStack.Thrown("Root", List.of(2, 2, 2, 1), false),
                new FailureStack.Thrown("Wrapper", List.of(3, 1), true)));

    assertThat(StackTraceEvidence.of(List.of(wrapped, new FailureStack("T.b", List.of()))))
        .extracting(Evidence::block, Evidence::strength, Evidence::text)
        .containsExactly(
            tuple(1, 1 / 4.0, "made a call that led to Root in T.a"),
            tuple(2, 1 / 2.0, "made the call that threw Root in T.a"),
            tuple(3, 1 / 6.0, "threw Wrapper in T.a"));
  }

  private List<Suspect> rank(Technique technique) {
    return new Localizer(matrix, new RankingOptions(technique, Formula.OCHIAI, Formula.OCHIAI))
        .rank(failures);
  }
}
