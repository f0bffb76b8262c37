package io.github.pafl.engine.internal.method.coverage;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.pafl.engine.internal.Mid;
import io.github.pafl.engine.internal.method.spectrum.IndexSet;
import org.junit.jupiter.api.Test;

class NearestPassingTest {
  @Test
  void aPassingTestOnTheVeryPathIsNearest() {
    assertThat(NearestPassing.to(IndexSet.of(1, 2, 4, 10), Mid.matrix()))
        .contains(IndexSet.of(1, 2, 4, 10));
  }

  @Test
  void otherwiseTheFewestDifferencesWin() {
    // {1 2 4 10} differs in two blocks, and {1 2 4 5 10} in three.
    assertThat(NearestPassing.to(IndexSet.of(1, 2, 3, 10), Mid.matrix()))
        .contains(IndexSet.of(1, 2, 4, 10));
  }

  @Test
  void aTestWithNothingInCommonIsNotNear() {
    assertThat(NearestPassing.to(IndexSet.of(3), Mid.matrix())).isEmpty();
  }
}
