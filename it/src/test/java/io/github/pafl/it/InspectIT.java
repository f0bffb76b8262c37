package io.github.pafl.it;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.pafl.it.harness.Build;
import io.github.pafl.it.harness.Project;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** The demo with Math.abs dropped, questioned from a shell. */
class InspectIT {
  private static final String TRIP = "src/main/java/transit/Trip.java";
  private static final String GOAL = "io.github.pafl:pafl-maven-plugin:0.1.0:inspect";
  private static Project project;
  private static Build build;

  @BeforeAll
  static void build() {
    project =
        Project.of("../demo")
            .commit("Sell tickets")
            .edit(TRIP, "Math.abs(toZone - fromZone)", "(toZone - fromZone)");
    build = project.mvn("test").failed();
  }

  @Test
  void theSuggestedCommandsLeadFromTheCallsToALineAndAStep() throws IOException {
    assertThat(build.log()).containsPattern("To see the values of the failing run: mvn -q " + GOAL);
    assertThat(project.read("target/site/pafl/summary.md")).contains("mvn -q " + GOAL);
    String files = files();

    assertThat(ask(""))
        .containsSubsequence(
            "aSeniorsDayIsCapped failed: expected: <630> but was: <900>",
            "It failed at TravelCardTest.java:33",
            "charge(",
            "returned 396",
            "Worth asking next",
            "-Dpafl.at=lines");
    assertThat(ask("lines", "-Dpafl.tests=TravelCardTest#aSenior*"))
        .containsPattern("1\\. TravelCard.java:20 .* => .*fare = 396");
    String line =
        ask(
            "at transit.TravelCard.charge(TravelCard.java:20)",
            "-Dpafl.tests=TravelCardTest#aSenior*");
    assertThat(line)
        .containsSubsequence(
            "It has place 1",
            "spentToday was 504, from TravelCard.java:26",
            "fare = 396",
            "It ran because of TravelCard.java:19",
            "> cap was true");
    Matcher id = Pattern.compile("\\[(s\\d+\\.\\d+)] Time 1").matcher(line);
    assertThat(id.find()).isTrue();
    assertThat(ask(id.group(1)))
        .containsSubsequence(
            "TravelCard.java:20", "fare = 396", "Its stack", "in costOfThree(SENIOR");
    assertThat(files()).isEqualTo(files);
  }

  @Test
  void aMethodTheChangesAndTheExperimentsAreToldOf() {
    assertThat(ask("trip#zones", "-Dpafl.tests=FareTest"))
        .contains("Trip.zones has", "zones() returned -1");
    assertThat(ask("changes"))
        .containsPattern(
            "Trip.java:8 .* It was changed and is not committed yet. It is part of the checked cause.");
    assertThat(ask("experiments")).contains("Shown by an experiment: ", "Trip.java:8");
    assertThat(ask("TravelCard.java:23"))
        .contains("did not see the failing tests run this line", "-Dpafl.at=TravelCard.java:22");
  }

  @Test
  void aDownloadedRecordingIsReadAndAnEditedFileIsNotQuoted() throws IOException {
    Project other =
        Project.of("../demo").edit(TRIP, "Math.abs(toZone - fromZone)", "(toZone - fromZone)");
    try (Stream<Path> files = Files.list(project.path("target/pafl"))) {
      for (Path file : files.filter(Files::isRegularFile).toList()) {
        other.write("from-ci/" + file.getFileName(), Files.readAllBytes(file));
      }
    }

    assertThat(
            other
                .mvn(
                    "-q",
                    GOAL,
                    "-Dpafl.recordings=from-ci",
                    "-Dpafl.at=Trip.java:8",
                    "-Dpafl.tests=FareTest")
                .succeeded()
                .log())
        .contains("returned -1 (when it passed: 3)", "-Dpafl.recordings=from-ci");

    other.edit("src/main/java/transit/Rider.java", "package transit;", "package transit;\n");
    assertThat(
            other
                .mvn("-q", GOAL, "-Dpafl.recordings=from-ci", "-Dpafl.at=Rider.java:16")
                .succeeded()
                .log())
        .contains("Rider.java has been edited since")
        .doesNotContain("returned");
  }

  @Test
  void namesakesRowsAndRethrowsAreToldApart() {
    Project shop =
        Project.of("edited")
            .write(
                "src/main/java/shop/a/Scale.java",
                "package shop.a;\npublic class Scale {\npublic static int of(int x) {\nreturn x * 2;\n}\n}")
            .write(
                "src/main/java/shop/b/Scale.java",
"""
package shop.b;
public class Scale {
  static int calls;
  public static int of(int x) {
    try {
      return 10 / (shop.a.Scale.of(x) - 2 * x);
    } finally {
      calls++;
    }
  }
}
""")
            .write(
                "src/test/java/shop/ScaleTest.java",
"""
package shop;
class ScaleTest {
  @org.junit.jupiter.api.RepeatedTest(2) void scales(org.junit.jupiter.api.RepetitionInfo each) {
    shop.b.Scale.of(each.getCurrentRepetition());
  }
  @org.junit.jupiter.api.Test void scalesSeven() { shop.b.Scale.of(7); }
}
""");
    shop.mvn("test").failed();

    assertThat(shop.mvn("-q", GOAL, "-Dpafl.at=Scale.of").log())
        .contains("More than one method", "-Dpafl.at=shop.a.Scale.of", "-Dpafl.at=shop.b.Scale.of");
    assertThat(shop.mvn("-q", GOAL, "-Dpafl.at=a.Scale.of").log())
        .contains(
            "shop.a.Scale.of has 1 call",
            "other failing test",
            "-Dpafl.tests=shop.ScaleTest#scales");
    assertThat(shop.mvn("-q", GOAL, "-Dpafl.tests=ScaleTest#scales[2]").log())
        .contains("It failed at b/Scale.java:6", "of(2)")
        .doesNotContain("of(1)", "of(7)");
  }

  private static String ask(String question, String... more) {
    String log =
        project
            .mvn(
                Stream.concat(Stream.of("-q", GOAL, "-Dpafl.at=" + question), Stream.of(more))
                    .toArray(String[]::new))
            .succeeded()
            .log();
    assertThat(log.lines()).hasSizeLessThan(65);
    return log;
  }

  private static String files() throws IOException {
    try (Stream<Path> files = Files.walk(project.path("target"))) {
      return files
          .sorted()
          .map(file -> file + " " + file.toFile().lastModified())
          .collect(joining("\n"));
    }
  }
}
