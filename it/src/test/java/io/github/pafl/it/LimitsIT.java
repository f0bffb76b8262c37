package io.github.pafl.it;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.pafl.it.harness.Build;
import io.github.pafl.it.harness.Project;
import io.github.pafl.it.harness.TimeLimits;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

class LimitsIT {
  @Test
  @Tag("matrix")
  void aTestThatIsFarTooLongToTraceIsGivenUpAndItsClassmateIsStillTraced() {
    Project project =
        Project.of("shop")
            .write(
                "src/main/java/shop/Sum.java",
                "package shop; class Sum { static long of(long n) { long s = 1; for (long i = 0; i < n; i++) { s = s * 31 + i; } return s | 1; } }")
            .write(
                "src/test/java/shop/SumTest.java",
                """
            package shop;
            import org.junit.jupiter.api.*;
            @TestMethodOrder(MethodOrderer.MethodName.class)
            class SumTest {
              @Test void endless() throws Exception { Thread.sleep(Long.getLong("pause")); Assertions.assertEquals(0, Sum.of(500_000_000)); }
              @Test void quick() { Assertions.assertEquals(0, Sum.of(2)); }
            }""");

    // A test counts as too long by how its time compares with the budget, so both grow together.
    Build build =
        TimeLimits.doubledUntil(
            last -> !last.ranOutOfBudget() && !last.traced().isEmpty(),
            60,
            seconds ->
                project.mvn("test", "-Dpafl.budget=" + seconds, "-Dpause=" + seconds * 1000 / 24));

    build.failed().warns("too-long-to-trace");
    assertThat(build.ranking().get("failures"))
        .map(failure -> failure.has("slice"))
        .containsExactly(false, true);
  }

  @Test
  void inputPastALimitIsRefusedUnderASmallHeap() throws IOException {
    Project project = Project.shop().environment("MAVEN_OPTS", "-Xmx64m");
    project
        .write("sfl/spectra.csv", "name\nshop$Fare#total(int,int):9\n")
        .write("sfl/matrix.txt", "1 ".repeat(40_000_000));
    ByteArrayOutputStream recording = new ByteArrayOutputStream();
    recording.write(new byte[] {'P', 'A', 'F', 'L', 0, 0, 0, 1});
    try (OutputStream body = new GZIPOutputStream(recording)) {
      body.write(new byte[] {-128, -128, -128, 8}); // A list of 2^24 lines.
    }
    project.write("target/pafl/surefire-default-test.pafl", recording.toByteArray());

    assertThat(project.mvn("pafl:report", "-Dpafl.gzoltar=sfl").failed().log())
        .contains("matrix.txt", "at most 10000000 characters");
    assertThat(project.mvn("pafl:report").failed().log())
        .contains("surefire-default-test.pafl", "a number past its limit");
    Files.delete(project.path("sfl/matrix.txt"));
  }
}
