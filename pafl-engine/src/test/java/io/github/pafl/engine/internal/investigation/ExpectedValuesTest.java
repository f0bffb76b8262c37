package io.github.pafl.engine.internal.investigation;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.pafl.agent.internal.journal.Outcome;
import io.github.pafl.engine.internal.recording.Failure;
import io.github.pafl.engine.internal.recording.Location;
import io.github.pafl.engine.internal.recording.TestId;
import io.github.pafl.engine.internal.recording.TestResult;
import io.github.pafl.engine.internal.recording.code.CodeRoot;
import io.github.pafl.engine.internal.recording.code.ProjectCode;
import io.github.pafl.engine.internal.recording.code.SourceTree;
import io.github.pafl.engine.internal.run.TestCase;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ExpectedValuesTest {
  @TempDir Path root;

  /** The test's assertion stands on line 3. */
  private Optional<String> placeOf(String assertion, String message, String... files)
      throws IOException {
    Path source =
        Files.writeString(
            root.resolve("GreeterTest.java"),
            "class GreeterTest {\n@File(\"/rows.csv\") void greets() {\n"
                + assertion
                + "\n}\nvoid other() { check(7, \"other.csv\"); }\nstatic void check(Object... all) {}\nstatic String want, got;\n}\n@interface File { String value(); }");
    assertThat(
            ToolProvider.getSystemJavaCompiler()
                .run(null, null, null, "-proc:none", source.toString()))
        .isZero();
    for (int i = 0; i < files.length; i += 2) {
      Files.writeString(root.resolve(files[i]), files[i + 1]);
    }
    TestId id = TestId.of("GreeterTest", "greets[2] Ann");
    Failure failure =
        new Failure(
            "AssertionError",
            message,
            "AssertionError\n\tat GreeterTest.greets(GreeterTest.java:3)");
    TestCase test =
        new TestCase(
            0,
            new TestResult(id, Outcome.FAILED, true, failure, null),
            id,
            List.of(message),
            "",
            "",
            List.of());
    ProjectCode code =
        new ProjectCode(
            List.of(
                new CodeRoot(
                    root,
                    false,
                    new SourceTree(List.of(root), List.of(root), UTF_8),
                    root,
                    false)));
    return ExpectedValues.placeOf(
            test,
            ExpectedValues.valuesOf(test),
            TestSource.of(test, code, Set.of("other")).orElseThrow(),
            code)
        .map(Location::shortName);
  }

  @Test
  void aValueInTheAssertionIsSoughtNowhereElse() throws IOException {
    assertThat(
            placeOf(
                "check(\"Hello\", got);", "expected: <Hello> but was: <Hi>", "rows.csv", "Hello"))
        .isEmpty();
  }

  @Test
  void ofTheRowsWithTheValueThatWithTheTestsArgumentsIsMeant() throws IOException {
    assertThat(
            placeOf(
                "check(want, got);",
                "expected: <5> but was: <6>",
                "rows.csv",
                "Bob,5\nAnn,55\nAnn,5\n"))
        .contains("rows.csv:3");
  }

  @Test
  void inAGoldenFileItIsTheFirstLineThatDiffers() throws IOException {
    assertThat(
            placeOf(
                "check(want, got);",
                "expected: <Menu\nSoup 3.00> but was: <Menu\nSoup 3.50>",
                "lunch.txt",
                "Menu\nSoup 3.00\n"))
        .contains("lunch.txt:2");
  }

  @Test
  void aShortValueInAFileThatTheTestDoesNotNameIsChance() throws IOException {
    assertThat(placeOf("check(want, got);", "expected: <5> but was: <6>", "other.csv", "Ann,5\n"))
        .isEmpty();
  }

  @Test
  void anotherTestsLiteralIsNotThePlace() throws IOException {
    assertThat(placeOf("check(want, got);", "expected: <7> but was: <6>")).isEmpty();
  }
}
