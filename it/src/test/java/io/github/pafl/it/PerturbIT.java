package io.github.pafl.it;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import io.github.pafl.it.harness.Build;
import io.github.pafl.it.harness.Project;
import java.io.IOException;
import java.nio.file.Files;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

class PerturbIT {
  private static final String PERTURB = "-Dpafl.depth=perturb";

  @Test
  void eachKindOfExperimentFindsItsFault() {
    Project project = Project.of("perturb");
    Build build = project.mvn("test", PERTURB).failed().warns();
    assertThat(found(build, "operator"))
        .contains(
            "Had mark > 50 at Grades.java:7 been true on the 3rd of the 4 times that it ran (with mark = 50), GradesTest.operator would have passed.");
    assertThat(build.kinds("omission"))
        .contains("relevant-slice", "pruned-slice")
        .doesNotContain("backward-slice");
    assertThat(build.kinds("guard")).contains("relevant-slice", "critical-predicate");
    assertThat(build.sliceKinds("unrelated")).containsExactly("outside-slice");
    assertThat(found(build, "input"))
        .anyMatch(text -> text.contains("fails as \"é\" and no longer fails in that way as \"\""));
    assertThat(build.kinds("index")).contains("input-chop", "fault-candidate");
    assertThat(build.kinds("salt")).doesNotContain("input-chop");
    assertThat(found(build, "switches"))
        .anyMatch(text -> text.contains("the switch at Grades.java:37 gone to line 41"));
    assertThat(build.kinds("first")).contains("critical-predicate");
    assertThat(build.kinds("second")).contains("critical-predicate");
    assertThat(found(build, "every"))
        .anyMatch(text -> text.contains("Grades.java:61 gone the other way every time"));
    assertThat(build.kinds("skipping")).doesNotContain("critical-predicate");
    assertThat(found(build, "property"))
        .anyMatch(text -> text.contains("fails as \"!\" and passes as \"\""));
    assertThat(build.kinds("property")).contains("input-chop");
    assertThat(experiments(build, "operator").findValuesAsText("text"))
        .anyMatch(text -> text.startsWith("The test's input was not narrowed down: "));
    assertThat(project.read("target/site/pafl/failures.html"))
        .contains("Had mark &gt; 50 at Grades.java:7 been true");

    String ranking = project.read(Build.RANKING);
    project.mvn("pafl:report").succeeded();
    assertThat(project.read(Build.RANKING)).isEqualTo(ranking);
  }

  @Test
  @Tag("matrix")
  void findingsSpeakOfTheSourcesValuesAndOfOneInvocation() {
    Build build =
        Project.of("sentences")
            .dependOn(SliceIT.LIBRARIES[0])
            .mvn("test", PERTURB)
            .failed()
            .warns();

    assertThat(found(build, "weight"))
        .anyMatch(
            text ->
                text.startsWith("Had kilos > 0.5 at Parcel.java:7 been true (with kilos = 0.5),"));
    assertThat(build.ranking().findValuesAsText("text"))
        .contains("byWeight(true, 'S', kilos) was 1");
    assertThat(found(build, "zone")).anyMatch(text -> text.contains("(with zone = ABROAD)"));
    assertThat(found(build, "quiet"))
        .anyMatch(text -> text.contains("fails as \"0\" and passes as \"\""));
  }

  @Test
  void theOnlyCriticalPredicateRanksFirst() {
    Build build = Project.of("perturb").mvn("test", PERTURB, "-Dtest=GradesTest#operator").failed();
    assertThat(build.ranks()).containsEntry("operator", 1);
    assertThat(build.evidence("operator"))
        .anyMatch(
            text ->
                text.contains(
                    "had mark > 50 at Grades.java:7 been true on the 3rd of the 4 times"));
  }

  @Test
  void forcedBranchesDoNoHarmAndNeverEndTheSearch() throws IOException {
    checkReckless();
  }

  @Test
  @Tag("matrix")
  void mocksAndOtherFrameworksWorkInExperiments() {
    Build build =
        SliceIT.criteria()
            .mvn(
                "test",
                PERTURB,
                "-Dmaven.compiler.release=17",
                "-Dtest=*Test#verify+missingExceptionByAnnotation")
            .failed()
            .warns();
    assertThat(found(build, "missingExceptionByAnnotation"))
        .anyMatch(text -> text.startsWith("Had amount < -1"));
    assertThat(experiments(build, "verify").findValuesAsText("text"))
        .contains("The test reaches no condition in main code that could be forced the other way.");
  }

  @Test
  @Tag("matrix")
  void mutantsDoNoHarm() throws IOException {
    Project project =
        Project.of("reckless")
            .surefire("<argLine>-Xmx64m</argLine>")
            .write("precious.txt", "keep me");

    Build build = project.mvn("test", PERTURB).failed();

    assertThat(experiments(build, "dryRun").findValuesAsText("text"))
        .anyMatch(text -> text.matches("Of \\d+ small edits .*"));
    checkUnharmed(project);
  }

  @Test
  void aFixIsSuggestedWithAPatchThatMendsTheBuild() {
    Project project = Project.shop().commit("Open the shop");

    Build build = project.mvn("test", PERTURB).failed().warns().blamesTheFault();

    assertThat(build.causes())
        .singleElement()
        .asString()
        .startsWith("fix [")
        .contains(" Fare.java:");
    assertThat(build.log())
        .contains("+  total -= total / ", "Passing is not the same as being right.")
        .doesNotContain("what trying changes showed");
    project.git("apply", "target/site/pafl/cause-1.patch");
    project.mvn("test").succeeded();
  }

  @Test
  void noJvmOutlivesAMavenThatIsKilled() throws Exception {
    Project project = Project.of("reckless").surefire("<argLine>-Xmx64m</argLine>");
    Thread build = new Thread(() -> project.mvn("test", PERTURB));
    build.start();
    Optional<ProcessHandle> warm = Optional.empty();
    while (warm.isEmpty() && build.isAlive()) {
      build.join(20);
      warm =
          ProcessHandle.current()
              .descendants()
              .filter(
                  process ->
                      process
                          .info()
                          .commandLine()
                          .filter(
                              line ->
                                  line.contains("WarmJvmMain")
                                      && line.contains(project.path("").toString()))
                          .isPresent())
              .findFirst();
    }
    warm.orElseThrow().parent().orElseThrow().destroyForcibly();
    assertThat(warm.get().onExit()).succeedsWithin(Duration.ofMinutes(1));
    build.join();
  }

  /** The fault's branch is the last to be tried, and only with static state fresh each time. */
  static void checkReckless(String... arguments) throws IOException {
    Project project =
        Project.of("reckless")
            .surefire("<argLine>-Xmx64m</argLine>")
            .write("precious.txt", "keep me");
    // A build that compiles nothing makes no mutants, and so counts only the branches.
    project
        .mvn(Stream.concat(Stream.of("test-compile"), Stream.of(arguments)).toArray(String[]::new))
        .succeeded();
    Build build =
        project
            .mvn(
                Stream.concat(
                        Stream.of("surefire:test@default-test", PERTURB), Stream.of(arguments))
                    .toArray(String[]::new))
            .failed()
            .warns()
            .blamesTheFault();
    JsonNode experiments = experiments(build, "dryRun");
    assertThat(
            Stream.of("hung", "crashed", "blocked", "untried")
                .map(name -> experiments.get(name).asInt()))
        .containsExactly(2, 4, 13, 0);
    checkUnharmed(project);
  }

  private static void checkUnharmed(Project project) throws IOException {
    assertThat(project.read("precious.txt")).isEqualTo("keep me");
    assertThat(Files.getLastModifiedTime(project.path("precious.txt")).toMillis()).isPositive();
    assertThat(project.path("target/classes/reckless/Job.class")).exists();
    Stream.of("stray.txt", "target/made", "target/link", "target/moved")
        .forEach(file -> assertThat(project.path(file)).doesNotExist());
  }

  private static JsonNode experiments(Build build, String test) {
    return build
        .ranking()
        .get("failures")
        .valueStream()
        .filter(failure -> failure.get("name").asText().startsWith(test))
        .findFirst()
        .orElseThrow()
        .required("experiments");
  }

  private static List<String> found(Build build, String test) {
    return experiments(build, test)
        .get("findings")
        .valueStream()
        .filter(finding -> finding.get("found").asBoolean())
        .map(finding -> finding.get("text").asText())
        .toList();
  }
}
