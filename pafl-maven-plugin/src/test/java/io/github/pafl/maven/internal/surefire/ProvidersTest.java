package io.github.pafl.maven.internal.surefire;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.pafl.agent.internal.journal.ProviderSettings;
import io.github.pafl.engine.internal.run.NotMirroredException;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;

class ProvidersTest {
  @Test
  void theProviderDecidesHowTestsAreDriven() throws IOException {
    assertThat(Providers.kindOf(List.of(Providers.PLATFORM), "3.5.4"))
        .isEqualTo(ProviderSettings.Kind.PLATFORM);
    assertThat(Providers.kindOf(List.of(Providers.PLATFORM), "3.6.1"))
        .isEqualTo(ProviderSettings.Kind.PLATFORM_FOR_ALL);
    assertThatThrownBy(
            () -> Providers.kindOf(List.of(Providers.JUNIT4, "acme.DockerProvider"), "3.5.4"))
        .isInstanceOf(NotMirroredException.class)
        .hasMessageContaining("acme.DockerProvider");
  }

  @Test
  void surefiresOwnWrapperIsNoProvider() throws IOException {
    String wrapper = "org.apache.maven.surefire.booter.ProviderFactory$ProviderProxy";
    assertThat(Providers.kindOf(List.of(Providers.JUNIT4, wrapper), "2.12.4"))
        .isEqualTo(ProviderSettings.Kind.JUNIT4);
  }
}
