package io.github.pafl.it;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.pafl.it.harness.Browser;
import io.github.pafl.it.harness.Build;
import io.github.pafl.it.harness.Project;
import io.github.pafl.it.harness.RandomJudgments;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;

class DebugPageIT {
  private static final String PLACES = "#suspects .place";

  private static Project project;
  private static URI page;
  private static URI largePage;

  @BeforeAll
  static void build() throws IOException {
    project = Project.of("debug");
    project.mvn("test", "-Dpafl.feedback=paper").failed().warns().blamesTheFault();
    page = keep("usual");
    project
        .mvn(
            "pafl:report",
            "-Dpafl.graphMinBlocks=1",
            "-Dpafl.graphMaxBlocks=2",
            "-Dpafl.graphWindow=2",
            "-Dpafl.graphDistance=1",
            "-Dpafl.tests=*#heavy")
        .succeeded();
    largePage = keep("large");
  }

  private static URI keep(String name) throws IOException {
    return Files.move(project.path("target/site/pafl"), project.path("../" + name))
        .resolve("debug.html")
        .toUri();
  }

  @Test
  void aGraphOfEachStrategyShowsThePathAndKeepsTextAsText() {
    try (Browser browser = new Browser().open(page)) {
      assertThat(graph(browser, "Postage.java:20"))
          .contains(
              "return weight * 3;", "total += surcharge(weight);", "passed 12 as weight", "calls");
      assertThat(browser.find("#caption").getText())
          .startsWith("This small method with its callers");
      browser.open(URI.create(page + "?test=PostageTest.heavy")).at("PostageTest.java");
      assertThat(graph(browser, "Postage.java:13"))
          .contains(
              "int total = 0;",
              "weight > 10 was true",
              "weight > 10 was false",
              "note.equals(\"\\\"]; <b>x</b> &lt; \\\\N\")",
              "<img src=x>")
          .doesNotContain("return total");
      assertThat(browser.find("#caption").getText())
          .isEqualTo(
              "The method up to this line. The bold path is that of one call in PostageTest.heavy, and each line has the values of its last turn in that call.");
      assertThat(browser.evaluate("document.querySelectorAll('b, img').length")).isEqualTo(0L);
      int width = browser.find("#graph svg").getRect().width;
      browser.find("#graph").sendKeys("+", Keys.ARROW_DOWN);
      assertThat(
              browser.evaluate(
                  "document.querySelector('#graph svg').getBoundingClientRect().width > " + width))
          .isEqualTo(true);
      assertThat(browser.seriousFindings()).isEqualTo(List.of());
      assertThat(browser.errors()).isEmpty();

      assertThat(graph(browser.open(largePage), "Postage.java:16"))
          .contains("return total;", "note.equals")
          .doesNotContain("int total = 0;");
      assertThat(browser.find("#caption").getText())
          .startsWith("The last steps in this large method");
      browser.find("#fit").click();
      browser.find("#graph .node a").click();
      assertThat(browser.find(".listing.file").getText()).contains("static int surcharge");
    }
    assertThat(project.read("../usual/1-Postage.java-20.dot"))
        .startsWith("digraph")
        .contains("=> 20  return weight * 3;");
  }

  @Test
  void marksAreUndoneKeptForOneRecordingAndCopiedOut() {
    try (Browser browser = new Browser().open(page)) {
      List<String> before = browser.texts(PLACES);
      assertThat(browser.press("j", "c").texts(PLACES))
          .hasSize(before.size() - 1)
          .doesNotContain("Postage.java:8");
      assertThat(browser.find("#suspects").getText())
          .contains("Lowered: the correct Postage.java:8 depends on it.");
      assertThat(browser.press("u").texts(PLACES)).isEqualTo(before);

      browser.find("[aria-label='Select Postage.java:5']").click();
      browser.find("[aria-label='Select Postage.java:7']").click();
      browser.find("#correct").click();
      String current = browser.find("#suspects [aria-current] .place").getText();
      List<String> marked = browser.press("f").texts(PLACES);
      assertThat(browser.open(page).texts(PLACES)).isEqualTo(marked).hasSize(before.size() - 3);
      String settings = browser.find("#settings").getDomProperty("value");
      assertThat(settings)
          .matches("-Dpafl.correct=Postage.java:[57],Postage.java:[57] -Dpafl.faulty=" + current);
      Build judged =
          project.mvn(("pafl:report -Dpafl.feedback=paper " + settings).split(" ")).succeeded();
      assertThat(judged.ranking().get("lines").findValuesAsText("line"))
          .map(line -> "Postage.java:" + line)
          .isEqualTo(marked);

      assertThat(browser.open(largePage).find("#marks").isDisplayed()).isFalse();
      assertThat(browser.open(page).press("u", "u").texts(PLACES)).isEqualTo(before);
    }
  }

  @Test
  void aValueThatIsRightTakesWhatItProvesOutOfTheSlice() {
    try (Browser browser = new Browser().open(page)) {
      browser.find("#steps li:last-child button").click();
      assertThat(browser.texts(PLACES))
          .contains("Postage.java:8")
          .doesNotContain("Postage.java:20");
      assertThat(browser.find("#judged li").getText())
          .containsSubsequence("right", "Postage.java:20");
      Matcher size =
          Pattern.compile("depends on (\\d+) lines, of which (\\d+)")
              .matcher(browser.find("#slice-size").getText());
      assertThat(size.find()).isTrue();
      assertThat(Integer.parseInt(size.group(1))).isGreaterThan(Integer.parseInt(size.group(2)));
    }
  }

  @Test
  void aLoopsTurnIsChosenAndShowsItsOwnValues() {
    try (Browser browser = new Browser().open(page)) {
      browser
          .open(URI.create(page + "?test=PostageTest.heavy&line=Postage.java:20"))
          .at("Postage.java:20");
      browser
          .press("o", Keys.ARROW_UP)
          .waitFor("where.textContent.endsWith(':7 in Postage.price, turn 2')");
      assertThat(browser.find("#source .marked").getText())
          .contains("weight > 10 was true (with weight = 12)");

      browser.find("#turn option").click();
      browser.waitFor("where.textContent.endsWith('turn 1')");
      assertThat(browser.find("#source").getText())
          .contains("weight > 10 was false (with weight = 2)")
          .doesNotContain("= 12");
    }
  }

  @Test
  void thePageAndTheEngineGiveTheSameOrder() {
    try (Browser browser = new Browser().open(page)) {
      for (int seed = 0; seed < 60; seed++) {
        RandomJudgments random = new RandomJudgments(seed, 40, 6);
        assertThat(
                browser.evaluate(
                    random.script()
                        + ".map(line => [ranking.suspects[line.index].id, line.first, line.rank].join())"))
            .as("seed %d", seed)
            .isEqualTo(
                random.byTheEngine().stream()
                    .map(place -> place.block() + "," + place.first() + "," + place.rank())
                    .toList());
      }
    }
  }

  private static String graph(Browser browser, String place) {
    browser.click(".place", place);
    String number = place.substring(place.indexOf(':') + 1);
    browser.waitFor(
        "document.querySelector('#graph').textContent.replace(/\\s/g, ' ').includes('=> "
            + number
            + "')");
    return browser.find("#graph svg").getDomProperty("textContent").replace('\u00a0', ' ');
  }
}
