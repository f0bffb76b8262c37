package io.github.pafl.it;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import io.github.pafl.it.harness.Browser;
import io.github.pafl.it.harness.Build;
import io.github.pafl.it.harness.Project;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** What the first release wrote, in {@code projects/released/recorded}, must keep its meaning. */
class ReleasedFilesIT {
  private static Project project;
  private static Build reopened;

  @BeforeAll
  static void reopen() {
    project = Project.of("released");
    reopened = project.mvn("pafl:report", "-Dpafl.recordings=recorded/pafl").succeeded().warns();
  }

  @Test
  void aRecordingWithTracesAndExperimentsGivesTheEvidenceThatItGaveThen() {
    JsonNode then = project.validRanking("recorded/ranking.json");
    JsonNode now = reopened.ranking();

    assertThat(then.findValues("findings")).hasSize(8);
    for (String field : List.of("formatVersion", "tests")) {
      assertThat(now.get(field)).as(field).isEqualTo(then.get(field));
    }
    assertThat(summary(now.get("diagnoses"))).isEqualTo(summary(then.get("diagnoses")));
    assertThat(now.findValues("chain")).hasSameSizeAs(then.findValues("chain"));
    assertThat(summary(now.get("lines"))).isEqualTo(summary(then.get("lines")));
    assertThat(summary(now.get("failures"))).isEqualTo(summary(then.get("failures")));
  }

  @Test
  void itMergesWithAShardOfToday() throws IOException {
    Project shop = Project.shop();
    shop.mvn("test").explainsTheShop();
    Project merger = Project.of("released", "shop", "shop-tests");
    Files.move(shop.path("target/pafl"), merger.path("recorded/later"));

    Build merged =
        merger
            .mvn("pafl:report", "-Dpafl.recordings=recorded")
            .succeeded()
            .counts(3, 9, 0, 0)
            .warns();

    assertThat(merged.ranking().findValues("criterion")).hasSize(9);
    assertThat(merged.kinds("operator")).contains("critical-predicate");
    assertThat(merged.kinds("fault")).contains("backward-slice");
  }

  @Test
  void marksInTheBrowserStillApply() {
    URI page = project.path("target/site/pafl/debug.html").toUri();
    try (Browser browser = new Browser().open(page)) {
      assertThat(browser.texts("#suspects .place")).contains("Grades.java:7");

      browser.evaluate(
          "Object.entries("
              + project.read("recorded/marks.json")
              + ").forEach(([key, value]) => localStorage.setItem(key, value))");

      assertThat(browser.open(page).texts("#suspects .place")).doesNotContain("Grades.java:7");
      assertThat(browser.find("#settings").getDomProperty("value")).contains("Grades.java:7");
    }
  }

  /**
   * What was recorded, without the words, the weights and the order, which a release may improve.
   */
  private static Object summary(JsonNode json) {
    if (json.isArray()) {
      return json.valueStream()
          .filter(
              item ->
                  !(item.has("kind")
                      && !item.has("found")
                      && !item.get("kind")
                          .asText()
                          .matches(
                              "coverage|.*-slice|critical-predicate|input-chop|fault-candidate|stack-trace")))
          .map(item -> summary(item).toString())
          .sorted()
          .toList();
    }
    Map<String, Object> fields = new TreeMap<>();
    json.forEachEntry((name, value) -> fields.put(name, summary(value)));
    fields.keySet().removeAll(List.of("text", "places", "rank", "score", "probability", "chain"));
    return json.isObject() ? fields : json.asText();
  }
}
