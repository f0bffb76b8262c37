package io.github.pafl.engine.internal.run;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class JvmCommandTest {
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
}
