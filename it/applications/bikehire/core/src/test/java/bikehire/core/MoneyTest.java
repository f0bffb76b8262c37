package bikehire.core;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class MoneyTest {
  @Test
  void formatsCents() {
    assertThat(Money.format(1250, "EUR")).isEqualTo("12.50 EUR");
  }

  @Test
  void padsCents() {
    assertThat(Money.format(305, "EUR")).isEqualTo("3.05 EUR");
  }

  @Test
  void formatsRefund() {
    assertThat(Money.format(-40, "GBP")).isEqualTo("-0.40 GBP");
  }
}
