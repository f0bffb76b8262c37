package io.github.pafl.maven.internal.rerun;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.pafl.agent.internal.journal.ProviderSettings;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MirroringTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "-Xlog:gc:file=gc.log",
        "-Xloggc:gc-%p.log",
        "-XX:StartFlightRecording=filename=a.jfr",
        "-XX:+HeapDumpOnOutOfMemoryError",
        "-XX:OnError=mail me",
        "-XX:ArchiveClassesAtExit=a.jsa",
        "-agentlib:jdwp=transport=dt_socket",
        "-javaagent:/r/org.jacoco.agent-runtime.jar=destfile=a.exec",
        "-javaagent:/r/pafl-agent.jar=work"
      })
  void theJvmsOwnLogsAndOtherRecordersAreLeftOut(String option) {
    assertThat(JvmCommand.isKept(option)).isFalse();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "-Xmx64m",
        "-Dlog=-Xlog",
        "-XX:+UseG1GC",
        "--add-opens=java.base/java.lang=ALL-UNNAMED",
        "-javaagent:/r/mockito-core.jar",
        "-XX:-OmitStackTraceInFastThrow"
      })
  void allElseIsKept(String option) {
    assertThat(JvmCommand.isKept(option)).isTrue();
  }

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
}
