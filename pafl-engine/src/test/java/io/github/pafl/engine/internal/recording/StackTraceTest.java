package io.github.pafl.engine.internal.recording;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import org.junit.jupiter.api.Test;

class StackTraceTest {
  @Test
  void readsCausesModulesAndMissingLinesButNotSuppressed() {
    StackTrace trace =
        StackTrace.parse(
            """
            p.Outer: first: line
            of the message
            \tat app//p.A$B.lambda$run$0(A.java:12)
            \tat java.base@17/java.lang.Thread.run(Native Method)
            \tSuppressed: p.Closing
            \t\tat p.C.close(C.java:3)
            Caused by: p.Inner
            \tat p.ATest.adds two numbers(ATest.kt:7)
            \t... 2 more
            """);

    assertThat(trace.causes())
        .extracting(StackTrace.Cause::type)
        .containsExactly("p.Outer", "p.Inner");
    assertThat(trace.frames())
        .extracting(
            StackTrace.Frame::className, StackTrace.Frame::sourceName, StackTrace.Frame::line)
        .containsExactly(
            tuple("p.A$B", "p/A.java", 12),
            tuple("java.lang.Thread", "java/lang/Native Method", 0),
            tuple("p.ATest", "p/ATest.kt", 7));
  }
}
