package io.github.pafl.engine.internal.investigation.message;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.pafl.agent.internal.journal.Outcome;
import io.github.pafl.engine.internal.OnFeesProgram;
import io.github.pafl.engine.internal.SampleBuild;
import io.github.pafl.engine.internal.recording.Cause;
import io.github.pafl.engine.internal.recording.DeclaredNames;
import io.github.pafl.engine.internal.recording.Failure;
import io.github.pafl.engine.internal.recording.Finding;
import io.github.pafl.engine.internal.recording.Position;
import io.github.pafl.engine.internal.recording.TestResult;
import io.github.pafl.engine.internal.recording.code.ClassFileNames;
import io.github.pafl.engine.internal.recording.execution.ExecutionRecord;
import io.github.pafl.engine.internal.run.TestCase;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * On failures that are made up, in the words that the libraries use, for the program {@code fees}.
 */
class MessageInvestigationTest extends OnFeesProgram {
  private static final String LOADER =
      "\n\tat lib.Contexts.load(Contexts.java:9)\n\tat lib.Extension.prepareTestInstance(Extension.java:3)\n";
  private static final String LIBRARY =
      "lib.Failure\n\tat lib.Engine.run(Engine.java:5)\n\tat fees.FeesTest.total(FeesTest.java:10)\n";

  private final ExecutionRecord execution = build.observe();

  private TestCase failing(String method, String trace, String... messages) {
    TestCase test = SampleBuild.test(execution, method);
    TestResult result =
        new TestResult(
            test.id(),
            Outcome.FAILED,
            true,
            new Failure("", messages[0], trace),
            test.result().coverage(),
            new Position(1, 1));
    return new TestCase(
        test.index(), result, test.id(), List.of(messages), test.key(), "", List.of());
  }

  private List<Cause> causesOf(TestCase... tests) {
    return new MessageInvestigation()
            .investigate(List.of(tests), SampleBuild.context(execution, null, SampleBuild.budget()))
            .values()
            .stream()
            .map(findings -> ((Finding.Explanation) findings.get(0)).cause())
            .toList();
  }

  private String placeOf(String message) {
    return causesOf(failing("total", LIBRARY, message)).stream()
        .flatMap(cause -> cause.excerpts().stream())
        .map(each -> each.place().shortName())
        .collect(joining(" "));
  }

  @Test
  void testsThatAFrameworkNoLongerTriesBelongToTheFailureThatItRemembers() {
    String wrapped =
        "java.lang.IllegalStateException"
            + LOADER
            + "Caused by: lib.NoSuchBean\n\tat lib.Beans.get(Beans.java:1)\n";

    List<Cause> causes =
        causesOf(
            failing("total", wrapped, "Failed to load [web]", "No bean Clock"),
            failing("yearly", wrapped, "Failed to load [data]", "No bean Source"),
            failing(
                "letters",
                "java.lang.IllegalStateException" + LOADER,
                "skipping repeated attempt to load [data]"),
            failing(
                "currency",
                "java.lang.IllegalStateException" + LOADER,
                "skipping repeated attempt to load [web]"));

    assertThat(causes)
        .allMatch(cause -> cause.kind().equals("shared") && cause.isWhole())
        .map(cause -> cause.detail().text())
        .containsExactlyInAnyOrder(
            "NoSuchBean: No bean Clock",
            "NoSuchBean: No bean Clock",
            "NoSuchBean: No bean Source",
            "NoSuchBean: No bean Source");
    assertThat(causes.get(0).detail().withoutValues()).isEqualTo("NoSuchBean");
  }

  @Test
  void theFirstFailureMayComeOutOfALambdaAndALibraryMayHaveAMethodOfTheTestsName() {
    List<Cause> causes =
        causesOf(
            failing(
                "total",
                "java.lang.IllegalStateException\n\tat lib.Contexts.lambda$load$0(Contexts.java:12)"
                    + "\n\tat lib.Cache.total(Cache.java:4)"
                    + LOADER
                    + "Caused by: lib.NoSuchBean\n\tat lib.Beans.get(Beans.java:1)\n",
                "Failed to load [fees.Fees]",
                "No bean Clock"),
            failing("yearly", "java.lang.IllegalStateException" + LOADER, "skipping [fees.Fees]"));

    assertThat(causes).hasSize(2).containsOnly(causes.get(0));
    assertThat(causes.get(0).detail().text()).isEqualTo("NoSuchBean: No bean Clock");
  }

  @Test
  void anOrdinaryExceptionOrAssertionHasNoCause() {
    assertThat(
            causesOf(SampleBuild.test(execution, "letters"), SampleBuild.test(execution, "total")))
        .isEmpty();
    assertThat(
            causesOf(
                failing(
                    "total",
                    "org.opentest4j.AssertionFailedError\n\tat fees.FeesTest.total(FeesTest.java:10)\n",
                    "fees.properties line 2 ==> expected: <fees.Fees>")))
        .isEmpty();
  }

  @Test
  void whatOnlyLooksLikeOneOfTheseKindsHasNoCause() {
    String expected =
        "java.lang.AssertionError\n\tat org.junit.ExpectException.evaluate(ExpectException.java:3)\n";
    String verified =
        "org.mockito.exceptions.verification.NoInteractionsWanted\n\tat fees.FeesTest.total(FeesTest.java:10)\n";

    assertThat(
            causesOf(
                failing("total", expected, "Expected exception: X"),
                failing("yearly", expected, "Expected exception: X")))
        .isEmpty();
    assertThat(
            causesOf(
                failing(
                    "total",
                    verified,
                    "All invocations:\n1. [?]-> at fees.Fees.total(Fees.java:13)")))
        .isEmpty();
    assertThat(
            causesOf(
                failing("total", LIBRARY, "Invalid value SK_LIVE for environment variable PATH")))
        .isEmpty();
  }

  @Test
  void aViolationNamesItsLineButAQuotedStackDoesNot() {
    assertThat(
            placeOf("Rule was violated:\nMethod <fees.Fees.total([I)> calls <x> in (Fees.java:13)"))
        .isEqualTo("Fees.java:13");
    assertThat(placeOf("It threw:\n\tat x.y(Fees.java:13)")).isEmpty();
  }

  @Test
  void aMemberIsFoundWhereItIsDeclared() throws IOException {
    int line =
        Files.readAllLines(build.source("main/java/fees/Fees.java"))
                .indexOf("  static boolean waived;")
            + 1;

    assertThat(placeOf("Cannot write field 'waived' of fees.Fees")).isEqualTo("Fees.java:" + line);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
      `" - line 3, col 7)` | 3
      `] - 2:14` | 2
      `; lineNumber: 4; columnNumber: 1` | 4
      `]: insert into bike values (2, 'B')` | 2
      `]: insert into bike values (1, 'A')` | 5
      `]: create table rider ( id int )` | 3
      ` is missing` | 0
      """)
  void aLineOfAFileIsGivenOrQuoted(String after, int line, @TempDir Path directory)
      throws IOException {
    Path file =
        Files.writeString(
            directory.resolve("data.sql"),
            "insert into bike values (1, 'A');\ninsert into bike values (2, 'B');\ncreate table rider (\n id int);\ninsert into bike values (1, 'A');\n");

    assertThat(NamedPlaces.lineIn(NamedPlaces.fileAt(file), after)).isEqualTo(line);
  }

  @Test
  void aMissingMethodNamesTheJarThatHadItsClass() {
    List<String> classPath =
        List.of(System.getProperty("java.class.path").split(File.pathSeparator));
    DeclaredNames declared = new ClassFileNames(execution.code().classes());
    Function<TestCase, String> said =
        test -> new Libraries(classPath).in(RootCause.of(test, declared)).orElseThrow().sentence();

    assertThat(
            said.apply(
                failing(
                    "total",
                    "java.lang.NoSuchMethodError\n",
                    "'org.opentest4j.ValueWrapper org.junit.jupiter.api.Assertions.gone()'")))
        .startsWith("org.junit.jupiter.api.Assertions came from junit-jupiter-api-");
    assertThat(
            said.apply(failing("total", "java.lang.NoClassDefFoundError\n", "org/opentest4j/Gone")))
        .contains(
            "No jar on the tests' class path has org.opentest4j.Gone. Its neighbours are in opentest4j-");
  }
}
