package io.github.pafl.engine.internal.ranking.recorded;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.pafl.engine.internal.recording.CodeLine;
import io.github.pafl.engine.internal.recording.SourceFile;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class StatementsTest {
  @Test
  void aStatementStartsAfterTheEndOfAnotherOrTheHeadOfABlock() {
    List<String> source =
        """
        int total(int a) {
          if (a > 1
              && a < 9)
            return a // Small.
                // Doubled.
                * 2;
          switch (a) {
            case 0:
              log(a,
                  "none");
        """
            .lines()
            .toList();
    SourceFile file = new SourceFile("Fare.java", Path.of("Fare.java"), UTF_8, 0);

    assertThat(
            IntStream.of(2, 3, 4, 6, 7, 9, 10)
                .map(
                    line ->
                        Statements.startOf(new CodeLine(file, line, "Fare", "total", ""), source)
                            .line()))
        .containsExactly(2, 2, 4, 4, 7, 9, 9);
  }
}
