package bikehire.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import org.junit.jupiter.api.Test;

class EmailsTest {
  @Test
  void trimsAndLowers() {
    assertThat(Emails.normalize(" Ines@Example.org ")).isEqualTo("ines@example.org");
  }

  @Test
  void acceptsNewerDomains() {
    assertThat(Emails.normalize("shop@example.bike")).isEqualTo("shop@example.bike");
  }

  @Test
  void rejectsNonsense() {
    assertThatIllegalArgumentException().isThrownBy(() -> Emails.normalize("ines@"));
  }
}
