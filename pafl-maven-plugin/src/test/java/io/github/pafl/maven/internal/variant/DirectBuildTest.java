package io.github.pafl.maven.internal.variant;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.pafl.engine.internal.change.ChangedFiles;
import io.github.pafl.engine.internal.investigation.VariantBuilder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** This is also the test of Recompiler, which does the compiling. */
class DirectBuildTest {
  private static final String LIMIT = "core/src/main/java/Limit.java";
  private static final String TILL = "app/src/main/java/Till.java";
  private static final String WORDS = "app/src/main/resources/words.txt";
  private static final String TILL_TEXT =
      "class Till { int most() { return Limit.MOST; } int tax() { return 1; } }";

  @TempDir Path directory;
  private TwoModules project;
  private ProjectCopy copy;
  private DirectBuild direct;

  @BeforeEach
  void writeTheSources() throws IOException {
    project = new TwoModules(directory);
    project.build.write(LIMIT, "class Limit { static final int MOST = 10; }");
    project.build.write(TILL, TILL_TEXT);
    project.build.write("app/src/main/java/Door.java", "class Door {}");
    project.build.write(
        "app/src/test/java/TillTest.java", "class TillTest { int most = new Till().most(); }");
    project.build.write(
        "app/src/test/java/TaxTest.java", "class TaxTest { int tax = new Till().tax(); }");
    project.build.write(WORDS, "today");
    project.build.write("app/target/classes/words.txt", "today");
  }

  private void compile(String option) throws Exception {
    project.compile(option);
    copy = project.copy();
    direct = new DirectBuild(project.tested(), copy);
  }

  @AfterEach
  void close() throws IOException {
    direct.close();
  }

  private VariantBuilder.Built build(String name, String text, String test) throws IOException {
    return direct.build(project.changing(name, text), Set.of(test));
  }

  @Test
  void aConstantIsAlsoCompiledIntoTheModuleThatUsesIt() throws Exception {
    compile("-g");
    Path till = project.root.resolve("app/target/classes/Till.class");
    byte[] built = Files.readAllBytes(till);

    build(LIMIT, "class Limit { static final int MOST = 11; }", "TillTest");

    assertThat(Files.readAllBytes(copy.of(till))).isNotEqualTo(built);
    assertThat(till).hasBinaryContent(built);

    direct.build(ChangedFiles.NONE, Set.of("TillTest"));
    assertThat(copy.of(till)).hasBinaryContent(built);
  }

  @Test
  void anErrorNamesTheProjectsOwnFile() throws Exception {
    compile("-g");

    var variant = build(LIMIT, "class Limit {}", "TillTest");

    assertThat(variant.copy()).isNull();
    assertThat(variant.errors())
        .map(error -> error.file() + ":" + error.line())
        .containsExactly(project.root.resolve(TILL) + ":1");
  }

  @ParameterizedTest
  @CsvSource({"TillTest,0", "TaxTest,1"})
  void onlyTheTestsThatAreToRunMustCompile(String test, int errors) throws Exception {
    compile("-g");

    assertThat(build(TILL, TILL_TEXT.replace("tax", "duty"), test).errors()).hasSize(errors);
  }

  @Test
  void aRemovedSourceLosesItsClass() throws Exception {
    compile("-g");

    direct.build(
        new ChangedFiles(
            Map.of(project.root.resolve("app/src/main/java/Door.java"), Optional.empty())),
        Set.of("TillTest"));

    assertThat(copy.of(project.root.resolve("app/target/classes/Door.class"))).doesNotExist();
  }

  @Test
  void classesThatTheBuildMadeInAnotherWayNeedMaven() throws Exception {
    compile("-g:none");

    assertThatThrownBy(() -> build(TILL, TILL_TEXT.replace("1", "2"), "TillTest"))
        .isInstanceOf(NeedsMavenException.class)
        .hasMessageContaining("other bytes of Till.class");
  }

  @Test
  void aResourceIsCopied() throws Exception {
    compile("-g");

    build(WORDS, "before", "TillTest");

    assertThat(copy.of(project.root.resolve("app/target/classes/words.txt"))).hasContent("before");
  }

  @Test
  void theModeOfAResourceNeedsMaven() throws Exception {
    compile("-g");
    ChangedFiles files =
        new ChangedFiles(
            project.changing(WORDS, "today").contents(), Map.of(project.root.resolve(WORDS), true));

    assertThatThrownBy(() -> direct.build(files, Set.of())).isInstanceOf(NeedsMavenException.class);
  }
}
