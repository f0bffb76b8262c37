package io.github.pafl.it.harness;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.pafl.agent.internal.journal.Outcome;
import io.github.pafl.engine.internal.method.spectrum.IndexSet;
import io.github.pafl.engine.internal.recording.CodeLine;
import io.github.pafl.engine.internal.recording.Coverage;
import io.github.pafl.engine.internal.recording.Failure;
import io.github.pafl.engine.internal.recording.Recording;
import io.github.pafl.engine.internal.recording.RecordingWriter;
import io.github.pafl.engine.internal.recording.SourceFile;
import io.github.pafl.engine.internal.recording.TestId;
import io.github.pafl.engine.internal.recording.TestResult;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;

/** A project whose stored recording has 5,000 suspects and 50,000 tests. */
public final class LargeProject {
  private static final int FILES = 100;
  private static final int LINES = 50;
  private static final int FAILING = 500;

  private LargeProject() {}

  public static Project create() throws IOException {
    Project project = Project.of("shop");
    List<CodeLine> lines = new ArrayList<>();
    for (int i = 0; i < FILES; i++) {
      String name = "big/Part" + i + ".java";
      project.write(
          "src/main/java/" + name,
          "    total = total * 31 + values[index]; // a line of usual length\n".repeat(LINES));
      SourceFile file = SourceFile.of(name, project.path("src/main/java/" + name), UTF_8);
      for (int number = 1; number <= LINES; number++) {
        lines.add(new CodeLine(file, number, "big.Part" + i, "method" + number / 10, ""));
      }
    }
    Random random = new Random(1);
    List<TestResult> tests = new ArrayList<>();
    for (int i = 0; i < 50_000; i++) {
      boolean failed = i < FAILING;
      // Between them, the failing tests run every line.
      IntStream own = failed ? IntStream.range(i * 10, i * 10 + 10) : IntStream.empty();
      IndexSet ran =
          IndexSet.of(
              IntStream.concat(
                      own, IntStream.concat(IntStream.of(0), random.ints(60, 0, lines.size())))
                  .toArray());
      Failure failure =
          failed
              ? new Failure("java.lang.AssertionError", "expected: <1> but was: <2>", "")
              : Failure.NONE;
      tests.add(
          new TestResult(
              TestId.of("big.Part" + i % FILES + "Test", "handlesCase" + i),
              failed ? Outcome.FAILED : Outcome.PASSED,
              true,
              failure,
              new Coverage(ran, IndexSet.EMPTY)));
    }
    Path directory = Files.createDirectories(project.path("target/pafl"));
    RecordingWriter.write(
        new Recording(lines, List.of(), tests, List.of()),
        directory.resolve("surefire-default-test.pafl"),
        project.path(""));
    return project;
  }
}
