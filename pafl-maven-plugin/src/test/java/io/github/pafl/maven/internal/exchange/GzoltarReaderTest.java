package io.github.pafl.maven.internal.exchange;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import io.github.pafl.agent.internal.journal.Outcome;
import io.github.pafl.engine.internal.method.spectrum.IndexSet;
import io.github.pafl.engine.internal.recording.CodeLine;
import io.github.pafl.engine.internal.recording.Failure;
import io.github.pafl.engine.internal.recording.Recording;
import io.github.pafl.engine.internal.recording.SourceFile;
import io.github.pafl.engine.internal.recording.StackTrace;
import io.github.pafl.engine.internal.recording.TestResult;
import io.github.pafl.engine.internal.recording.stored.BadInputException;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GzoltarReaderTest {
  private static final String SPECTRA =
      "name\np$A#A():2\np$A$B#f(int,java.lang.String):7\n$Top#g():3\n";
  private static final String MATRIX = "1 1 0 +\n0 1 1 -\n";
  private static final String TESTS =
      """
      name,outcome,runtime,stacktrace
      p.ATest#one[1, 2],PASS,25,
      p.ATest#two,FAIL,40,p.Oops: at once, 1 at p.A$B.f(A.java:7) at p.ATest.two(ATest.java:6)
      """;

  @TempDir Path directory;

  @Test
  void readsLinesVerdictsAndTraces() throws IOException {
    Recording recording = read(SPECTRA, MATRIX, TESTS);

    assertThat(recording.lines())
        .extracting(CodeLine::className, CodeLine::method, CodeLine::parameters, CodeLine::number)
        .containsExactly(
            tuple("p.A", "<init>", "", 2),
            tuple("p.A$B", "f", "int,java.lang.String", 7),
            tuple("Top", "g", "", 3));
    assertThat(recording.tests())
        .extracting(TestResult::shortName, TestResult::verdict, test -> test.coverage().lines())
        .containsExactly(
            tuple("ATest.one[1, 2]", Outcome.PASSED, IndexSet.of(0, 1)),
            tuple("ATest.two", Outcome.FAILED, IndexSet.of(1, 2)));
    Failure failure = recording.tests().get(1).failure();
    assertThat(failure.message()).isEqualTo("at once, 1");
    assertThat(StackTrace.parse(failure.trace()).frames())
        .map(StackTrace.Frame::line)
        .containsExactly(7, 6);
  }

  @Test
  void filesAsPeopleSaveThemGiveTheSameResult() throws IOException {
    Recording clean = read(SPECTRA, MATRIX, TESTS);
    List<UnaryOperator<String>> variants =
        List.of(
            text -> "\uFEFF" + text.replace("\n", "\r\n"),
            text -> text.replace("\n", "\r"),
            text -> text.replace(",40,", ",\"40,196\","),
            text -> "\n" + text.replace("\n", " \n,,\n").stripTrailing(),
            text -> "Run of 3 May\n\n" + text,
            text ->
                text.replace("name", "NAME").replace("outcome", "Outcome").replace("PASS", "pass"),
            text ->
                text.replaceAll(",(outcome|runtime|stacktrace|PASS|FAIL|25|40|p.Oops)", ";$1")
                    .replaceAll("(?<=[01]) (?=[-+01])", ";"),
            text -> text.replaceAll("(?m)^(.*\\):\\d+)$", "\"$1\""));

    for (UnaryOperator<String> variant : variants) {
      assertThat(read(variant.apply(SPECTRA), variant.apply(MATRIX), variant.apply(TESTS)))
          .isEqualTo(clean);
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '~',
      textBlock =
          """
          0 1 1 - ~ 0 1 -     ~ matrix.txt:2: the row has 2 columns before its verdict, but spectra.csv names 3
          0 1 1 - ~ 0 1 1 1 - ~ matrix.txt:2: the row has 4 columns
          0 1 1 - ~ 0 1 1 ?   ~ matrix.txt:2: unknown verdict '?'
          1 1 0 + ~ 2 1 0 +   ~ matrix.txt:1: column 1 is neither 0 nor 1
          FAIL    ~ ERROR     ~ tests.csv:3: unknown verdict 'ERROR'
          FAIL    ~ PASS      ~ tests.csv:3: the verdict PASS contradicts
          g():3   ~ g()       ~ spectra.csv:4: expected a line as
          name,outcome ~ outcome,name ~ tests.csv:1: the columns must be
          """)
  void anErrorNamesItsFileAndLine(String from, String to, String message) {
    assertThatThrownBy(
            () ->
                read(SPECTRA.replace(from, to), MATRIX.replace(from, to), TESTS.replace(from, to)))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining(message);
  }

  @Test
  void aNameMayHoldAVerdictAndAMessageItsQuotes() throws IOException {
    String plain = "p.ATest#bulk[user, pass, 3],FAIL,40,p.Oops: expected:<\"90\">, \"x\"";
    String quoted =
        "\"p.ATest#bulk[user, pass, 3]\",\"FAIL\",40,\"p.Oops: expected:<\"\"90\"\">, \"\"x\"\"\"";
    for (String row : List.of(plain, quoted)) {
      TestResult test =
          read(SPECTRA, MATRIX, "p.ATest#one(fail, 1),PASS,1,\n" + row).tests().get(1);

      assertThat(test.shortName()).isEqualTo("ATest.bulk[user, pass, 3]");
      assertThat(test.failure().message()).isEqualTo("expected:<\"90\">, \"x\"");
    }
  }

  @Test
  void anotherEncodingIsRefusedByName() throws IOException {
    read(SPECTRA, MATRIX, TESTS);
    Files.writeString(
        directory.resolve("tests.csv"),
        TESTS.replace("two", "größe"),
        Charset.forName("windows-1252"));

    assertThatThrownBy(
            () ->
                GzoltarReader.read(
                    directory, name -> new SourceFile(name, Path.of(name), UTF_8, 0)))
        .isInstanceOf(BadInputException.class)
        .hasMessageContainingAll("tests.csv", "Windows-1252", "UTF-8");
  }

  @Test
  void aRowBeyondTheLimitIsRefused() {
    assertThatThrownBy(() -> read(SPECTRA, "0 ".repeat(TextRows.MAX_ROW_LENGTH), TESTS))
        .hasMessageContaining("matrix.txt:1: a row may have at most");
  }

  private Recording read(String spectra, String matrix, String tests) throws IOException {
    Files.writeString(directory.resolve("spectra.csv"), spectra);
    Files.writeString(directory.resolve("matrix.txt"), matrix);
    Files.writeString(directory.resolve("tests.csv"), tests);
    return GzoltarReader.read(directory, name -> new SourceFile(name, Path.of(name), UTF_8, 0));
  }
}
