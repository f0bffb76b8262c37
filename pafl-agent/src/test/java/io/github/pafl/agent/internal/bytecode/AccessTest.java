package io.github.pafl.agent.internal.bytecode;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class AccessTest {
  @Test
  void aPrintStreamWritesAFileOnlyIfItIsGivenOne() {
    assertThat(opening("(Ljava/io/File;)V")).isEqualTo(Access.Type.WRITE);
    assertThat(opening("(Ljava/lang/String;Ljava/lang/String;)V")).isEqualTo(Access.Type.WRITE);
    assertThat(opening("(Ljava/io/OutputStream;)V")).isEqualTo(Access.Type.NONE);
  }

  private static Access.Type opening(String descriptor) {
    return Access.ofCall("java/io/PrintStream", "<init>", descriptor).type;
  }
}
