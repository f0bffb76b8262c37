package io.github.pafl.engine.internal.explanation.model;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.pafl.engine.internal.method.spectrum.Place;
import io.github.pafl.engine.internal.ranking.Suspect;
import io.github.pafl.engine.internal.recording.CodeLine;
import io.github.pafl.engine.internal.recording.SourceFile;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;

class PassageTest {
  @Test
  void neighboursOfOneMethodAreJoinedWhereTheBestOfThemStands() {
    List<Passage> passages =
        Passage.of(
            List.of(
                line(1, 10, "a"),
                line(2, 30, "a"),
                line(3, 20, "a"),
                line(4, 15, "a"),
                line(5, 21, "b")));

    assertThat(passages)
        .map(passage -> passage.lines().stream().map(RankedLine::number).toList())
        .containsExactly(List.of(10, 20, 15), List.of(30), List.of(21));
    assertThat(passages.get(1).numbers(2)).containsExactly(28, 29, 30, 31);
    assertThat(passages.get(1).textOf(30, 2)).isEqualTo("x();");
  }

  private static RankedLine line(int rank, int number, String method) {
    Context.Tests none = new Context.Tests(0, List.of());
    return new RankedLine(
        "F.java",
        "F.java",
        "m",
        new CodeLine(
            new SourceFile("F.java", Path.of("F.java"), UTF_8, 0), number, "F", method, ""),
        Collections.nCopies(31, "    x();"),
        new Suspect(new Place(number, rank, rank, 1), List.of(), List.of()),
        none,
        none);
  }
}
