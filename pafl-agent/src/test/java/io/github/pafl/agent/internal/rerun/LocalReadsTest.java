package io.github.pafl.agent.internal.rerun;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import org.junit.jupiter.api.Test;

class LocalReadsTest {
  /** On Java 8, a look at this one stalled every traced run for a minute. */
  @Test
  void theFilesOfTheJdkAreLeftAlone() {
    String jdk = System.getProperty("java.home");

    assertThat(LocalReads.isCode(new File(jdk, "lib/meta-index").getPath())).isTrue();
    assertThat(LocalReads.isCode(new File(jdk + "-project", ".env").getPath())).isFalse();
  }
}
