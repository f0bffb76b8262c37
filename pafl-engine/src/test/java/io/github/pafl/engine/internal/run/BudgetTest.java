package io.github.pafl.engine.internal.run;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import org.junit.jupiter.api.Test;

class BudgetTest {
  private final Budget fixed = new Budget(Duration.ofSeconds(30), Duration.ofSeconds(30), () -> 0);

  @Test
  void theUsersOwnFigureNeverGrows() {
    fixed.growTo(Duration.ofSeconds(100));

    assertThat(fixed.atLeast(Duration.ofSeconds(100)).left()).hasSeconds(30);
  }

  @Test
  void aDefaultGrowsByWhatItsPartDoesUpToTenMinutes() {
    Budget whole = fixed.growing();
    Budget half = whole.share(0.5);

    half.growTo(Duration.ofSeconds(100));
    assertThat(whole.left()).hasSeconds(115);

    half.growTo(Duration.ofHours(1));
    assertThat(half.left()).hasMinutes(10);
  }
}
