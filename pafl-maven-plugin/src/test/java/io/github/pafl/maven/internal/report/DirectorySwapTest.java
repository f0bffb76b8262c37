package io.github.pafl.maven.internal.report;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import io.github.pafl.engine.internal.support.FileTrees;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DirectorySwapTest {
  @TempDir Path site;
  private Path report;
  private Path fresh;

  @BeforeEach
  void writeBoth() throws IOException {
    report = site.resolve("pafl");
    fresh = site.resolve(".pafl.new");
    Files.writeString(
        Files.createDirectories(report.resolve("source")).resolve("gone.html"), "old");
    Files.writeString(report.resolve("index.html"), "old");
    Files.writeString(Files.createDirectories(fresh.resolve("source")).resolve("1.html"), "new");
    Files.writeString(fresh.resolve("index.html"), "new");
  }

  @ParameterizedTest
  @ValueSource(strings = {"pafl", ".pafl.new", "neither"})
  void whicheverCannotBeRenamedOnlyTheNewReportIsLeft(String locked) throws IOException {
    refusing(locked).replace(report, fresh);

    assertThat(report.resolve("index.html")).hasContent("new");
    assertThat(FileTrees.childrenOf(report.resolve("source")))
        .containsExactly(report.resolve("source/1.html"));
    assertThat(FileTrees.childrenOf(site)).containsExactly(report);
  }

  @Test
  void ifAFileCannotBeWrittenEitherTheNewReportStaysAndIsNamed() throws IOException {
    Files.delete(report.resolve("index.html"));
    Files.createDirectory(report.resolve("index.html"));

    assertThatIOException()
        .isThrownBy(() -> refusing("pafl").replace(report, fresh))
        .withMessageEndingWith("the new report is in " + fresh);
    assertThat(fresh.resolve("index.html")).hasContent("new");
    assertThat(report.resolve("source/gone.html")).exists();
  }

  private static DirectorySwap refusing(String name) {
    return new DirectorySwap(
        (from, to) -> {
          if (from.endsWith(name)) {
            throw new AccessDeniedException(from.toString());
          }
          Files.move(from, to);
        });
  }
}
