package io.github.pafl.it;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.pafl.it.harness.Browser;
import io.github.pafl.it.harness.Project;
import io.github.pafl.it.harness.SteppingRules;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;

/**
 * The debugger on a project with several faults: the demo's own, a dropped Math.abs, a list in the
 * wrong order and a long loop.
 */
class DebuggerIT {
  private static final String STOPS =
      """
      package transit;
      import java.util.*;
      final class Stops {
        static List<String> named(int count) {
          List<String> all = new ArrayList<>();
          for (int stop = 0; stop < count; stop++) {
            String name = prefix() + stop;
            if (stop == 0) {
              name = name + "!";
            }
            all.add(stop == 8 ? 7 : stop, name);
          }
          return all;
        }
        static String prefix() {
          return "A stop with a long name, ";
        }
        static long length(int count) {
          long sum = 1;
          for (int i = 0; i < count; i++) {
            sum += i;
          }
          return sum;
        }
        @Deprecated
        static int halts(int count) {
          return count > 4 ? count : count - 1;
        }
      }
      """;
  private static final String STOPS_TEST =
      """
      package transit;
      import static org.junit.jupiter.api.Assertions.*;
      import org.junit.jupiter.api.Test;
      import org.junit.jupiter.params.ParameterizedTest;
      import org.junit.jupiter.params.provider.ValueSource;
      class StopsTest {
        @Test void ordered() {
          assertEquals(Stops.prefix() + 8, Stops.named(9).get(8));
        }
        @Test void far() {
          assertEquals(199_990_000L, Stops.length(20_000));
        }
        @ParameterizedTest @ValueSource(ints = {4, 5}) void halts(int count) {
          assertEquals(count - 1, Stops.halts(count));
        }
      }
      """;

  private static Project project;
  private static Path report;

  @BeforeAll
  static void build() throws IOException {
    project =
        Project.of("../demo")
            .edit(
                "src/main/java/transit/Trip.java",
                "Math.abs(toZone - fromZone)",
                "(toZone - fromZone)")
            .write("src/main/java/transit/Stops.java", STOPS)
            .write("src/test/java/transit/StopsTest.java", STOPS_TEST);
    project.mvn("test", "-Dpafl.changes=false").failed();
    report = Files.move(project.path("target/site/pafl"), project.path("../report"));
  }

  @Test
  void eachAnswerHasItsFailureAndItsNextStepAndTheFirstFitsAPhone() {
    try (Browser browser = new Browser().view(390, "light").open(page("index.html"))) {
      assertThat(browser.texts(".brief"))
          .hasSizeGreaterThan(1)
          .allSatisfy(
              text ->
                  assertThat(text)
                      .containsSubsequence("Failed", "expected", "Best guess", "How sure", "Next"));
      assertThat(
              browser.evaluate(
                  "document.querySelector('.brief').getBoundingClientRect().bottom < 700"))
          .isEqualTo(true);
      List<String> guesses = browser.texts(".brief dd:nth-of-type(2) a");
      assertThat(browser.open(page("failures.html")).texts("h2 a"))
          .containsExactlyInAnyOrderElementsOf(guesses);
      for (String file : List.of("ranking.html", "paths.html")) {
        assertThat(
                browser
                    .open(page(file))
                    .evaluate(
                        "[...document.querySelectorAll('td')].every(cell => cell.getBoundingClientRect().right <= 390)"))
            .as(file)
            .isEqualTo(true);
      }
    }
  }

  @Test
  void aLineOpensInATestThatItIsWrongInAndIntoEntersALinesCall() {
    try (Browser browser = new Browser().open(page("debug.html?line=TravelCard.java:20"))) {
      browser.at("TravelCard.java:20");
      assertThat(browser.texts(".marked span.value")).contains("fare = 396");
      // The list is that of this test's fault, as on the first page.
      assertThat(browser.find("#suspects li").getText())
          .containsSubsequence("1", "TravelCard.java:20", "36%");
      browser.click("#suspects .place", "Trip.java:8");
      assertThat(browser.at("Trip.java:8")).contains("returned -1");
      assertThat(browser.find("#caption").getText())
          .contains(browser.find("#test").getDomProperty("value"));
      browser.press("o").at("Fare.java:12");
      browser.press(Keys.ARROW_DOWN).at("Fare.java:13");
      browser.press(Keys.ARROW_RIGHT).at("Trip.java:12 in Trip.isPeak");
      browser.back().at("TravelCard.java:20");
    }
  }

  /** The rules are those of IntelliJ's debugger, told by the depths of the stack alone. */
  @Test
  void everyStepOfEveryRunMovesAsInADebugger() {
    try (Browser browser = new Browser().open(page("debug.html"))) {
      browser.at("");
      assertThat(browser.evaluate(SteppingRules.BROKEN)).isEqualTo(List.of());
    }
  }

  @Test
  void aLoopShowsOneTurnAndALongListOpens() {
    try (Browser browser = new Browser().open(page("debug.html?line=Stops.java:7"))) {
      browser.at("Stops.java:7");
      browser.find("#turn option:nth-child(2)").click();
      browser.waitFor("where.textContent.endsWith('turn 2')");
      assertThat(browser.find("#source").getText()).contains("name, 1\"").doesNotContain("name, 0");
      browser.press(Keys.ARROW_RIGHT).at("Stops.java:16 in Stops.prefix");
      browser.click("#suspects .place", "Stops.java:13");
      assertThat(browser.at("Stops.java:13")).contains("9 in all");
      browser.find(".marked .full:last-of-type summary").click();
      assertThat(browser.find(".marked .full[open] pre").getText())
          .endsWith("name, 8\", \"A stop with a long name, 7\"]");
    }
  }

  @Test
  void aShortenedRunSaysSoAndLinksOnlyToLinesThatItHas() {
    try (Browser browser = new Browser().open(page("run.html?test=StopsTest.far"))) {
      browser.at("StopsTest.java:11");
      assertThat(browser.find("#left-out").getText()).contains("and leaves out");
      browser.click("#suspects .place", "Stops.java:19");
      assertThat(browser.at("Stops.java:19")).contains("sum = 1");
      browser.open(page("index.html"));
      for (Object link :
          (List<?>)
              browser.evaluate(
                  "[...document.querySelectorAll('.suspect')].flatMap(each => [...each.querySelectorAll('a[href*=suspect]')].map(link => link.href + ' ' + each.querySelector('h3 a').text))")) {
        String[] parts = link.toString().split(" ");
        assertThat(browser.open(URI.create(parts[0])).at(parts[1])).isNotEmpty();
      }
    }
  }

  @Test
  void aWrongAnswerLosesNeitherTheQuestionsNorTheFault() {
    try (Browser browser =
        new Browser().view(390, "light").open(page("debug.html?line=Trip.java:8"))) {
      browser.at("Trip.java:8");
      int before = browser.texts("#suspects .place").size();
      for (int asked = 1; browser.find("#answering").isDisplayed(); asked++) {
        browser.find("#no").click();
        browser.waitFor("judged.children.length === " + asked);
      }
      assertThat(browser.find("#verdict").getText())
          .startsWith("You found ")
          .contains("its own lines");
      browser.find("#ask").click();
      assertThat(browser.find("#answering").isDisplayed()).isTrue();
      assertThat(browser.texts("#suspects .place"))
          .hasSizeGreaterThanOrEqualTo(before)
          .contains("Trip.java:8");

      browser.find("#tree > li:last-child > .value").click();
      browser.waitFor("source.getBoundingClientRect().top > -1");
      assertThat(browser.evaluate("source.getBoundingClientRect().top < innerHeight"))
          .isEqualTo(true);
    }
  }

  @Test
  void aValuesMarkIsListedStaysWithItsTestAndTravelsToMaven() {
    try (Browser browser = new Browser().open(page("debug.html?line=Stops.java:19"))) {
      browser.at("Stops.java:19");
      browser.find("#steps button:not([hidden])");
      browser.evaluate(
          "[...document.querySelectorAll('#steps button:not([hidden])')].pop().click()");
      String marked = browser.find("#judged li").getText();
      String settings = browser.find("#settings").getDomProperty("value");
      browser.find("#test option:not(:checked)").click();
      assertThat(browser.texts("#judged li")).containsExactly(marked);

      assertThat(settings).startsWith("-Dpafl.correct=").contains("Stops.java:19");
      assertThat(project.mvn("pafl:report", "-Dpafl.changes=false", settings).succeeded().log())
          .containsPattern("correct +Stops.java:19");
    }
  }

  @Test
  void aLineThatIsMarkedAsFaultyStaysOpenAndItsLinkStillLeadsToIt() {
    try (Browser browser = new Browser().open(page("debug.html?line=Trip.java:8"))) {
      browser.at("Trip.java:8");

      assertThat(browser.press("f").texts("#judged a")).containsExactly("Trip.java:8");
      assertThat(browser.find("#where").getText()).startsWith("Trip.java:8");
      assertThat(browser.open(page("debug.html?line=Trip.java:8")).at("")).contains("returned -1");
    }
  }

  @Test
  void theNearestPassingTestHasItsArguments() {
    try (Browser browser = new Browser().open(page("failures.html"))) {
      assertThat(browser.texts(".failure"))
          .filteredOn(text -> text.startsWith("StopsTest.halts"))
          .singleElement()
          .asString()
          .containsSubsequence("(5)", "most similar passing test is StopsTest.halts", "(4)");
    }
  }

  @Test
  void theRankingKeepsItsRowAndFindsAMethodByItsLines() {
    try (Browser browser = new Browser().open(page("ranking.html"))) {
      List<String> places = browser.texts("#line tbody a");
      browser.press("j".repeat(30), Keys.ENTER).find(".file");
      browser.back().find("#line");
      assertThat(browser.press("j").evaluate("document.activeElement.text"))
          .isEqualTo(places.get(30));
      browser.evaluate("dispatchEvent(new KeyboardEvent('keydown', {key: 'j', repeat: true}))");
      assertThat(browser.evaluate("document.activeElement.text")).isEqualTo(places.get(30));

      assertThat(
              browser
                  .open(page("ranking.html#method"))
                  .press("/", "getHour")
                  .texts("#method tbody code"))
          .containsExactly("transit.Trip.isPeak()");
    }
  }

  @Test
  void aMissingFileIsNamed() throws IOException {
    Path copy = Files.createDirectory(report.resolveSibling("incomplete"));
    for (String file : List.of("debug.html", "debug.js", "report.js")) {
      Files.copy(report.resolve(file), copy.resolve(file));
    }
    try (Browser browser = new Browser().open(copy.resolve("debug.html").toUri())) {
      browser.waitFor("!problem.textContent.includes('scripts')");
      assertThat(browser.find("#problem").getText()).contains("debug-data.js is missing");
    }
  }

  @Test
  void aCheckedChangeShowsThePassingRunsValues() {
    Project edited =
        Project.of("../demo")
            .edit(
                "src/main/java/transit/TravelCard.java",
                "DAILY_CAP - spentToday",
                "cap - spentToday")
            .commit("Sell tickets")
            .edit(
                "src/main/java/transit/Trip.java",
                "Math.abs(toZone - fromZone)",
                "(toZone - fromZone)");
    edited.mvn("test").failed();
    try (Browser browser =
        new Browser().open(edited.path("target/site/pafl/failures.html").toUri())) {
      assertThat(browser.find(".failure").getText()).contains("most similar passing test");
      browser.open(edited.path("target/site/pafl/index.html").toUri());
      assertThat(browser.find(".brief").getText())
          .containsSubsequence(
              "expected: <420>", "Trip.java:8", "An experiment has shown", "git apply");
      browser.find(".brief a[href*=step]").click();
      assertThat(browser.at("Trip.java:8")).containsSubsequence("returned -1", "when it passed: 3");
      browser.press(Keys.END).at("FareTest.java");
      assertThat(browser.press("d").at("Trip.java:8")).contains("when it passed");
    }
  }

  @Test
  void aSuggestedFixIsTheAnswerWithItsPatch() {
    Project shop = Project.shop();
    shop.mvn("test", "-Dpafl.depth=perturb").failed();
    try (Browser browser = new Browser().open(shop.path("target/site/pafl/index.html").toUri())) {
      assertThat(browser.find(".brief").getText())
          .containsSubsequence("FareTest.bulk", "Fare.java:9", "To make this edit");
      assertThat(browser.texts(".findings li").get(0)).startsWith("Of ").contains("small edit");
    }
  }

  private static URI page(String file) {
    return URI.create(report.toUri() + file);
  }
}
