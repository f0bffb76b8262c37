package io.github.pafl.it;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.pafl.it.harness.Browser;
import io.github.pafl.it.harness.Project;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;

/** The demo's failure, debugged in the pages. */
class StepperIT {
  private static Project project;
  private static Path report;

  @BeforeAll
  static void build() throws IOException {
    project = Project.of("../demo");
    project.mvn("test", "-Dpafl.changes=false").failed().warns();
    report = Files.move(project.path("target/site/pafl"), project.path("../report"));
  }

  @Test
  void aRunIsSteppedThroughBothWaysAndValuesLeadToTheirOrigins() {
    try (Browser browser = new Browser().open(page("index.html"))) {
      browser.link("Step through the run from here", ".suspect").click();
      assertThat(browser.at("TravelCard.java:20 in TravelCard.charge, call 3 of 3"))
          .contains("fare = 396");
      assertThat(browser.texts("#stack li"))
          .hasSize(3)
          .first()
          .asString()
          .startsWith("charge(Trip{fromZone=");
      assertThat(browser.find("#source").getText()).contains("cap = 630").doesNotContain("2000");

      browser.press("w");
      assertThat(browser.at("TravelCard.java:19")).contains("spentToday + fare > cap was true");
      browser.click(".marked button", "cap was 630");
      assertThat(browser.at("TravelCard.java:18")).contains("cap = 630");
      browser.press(Keys.ARROW_LEFT);
      assertThat(browser.at("Rider.java:16 in Rider.share")).contains("returned 630");
      browser.press("o").at("TravelCard.java:18");
      browser.press(Keys.ARROW_UP).at("TravelCard.java:17");
      browser.press(Keys.ARROW_DOWN, Keys.ARROW_DOWN).at("TravelCard.java:19");
      browser.reload().at("TravelCard.java:19");
      browser.press(Keys.END).at("TravelCardTest.java:33");

      assertThat(browser.texts("#tree > li > .value"))
          .contains("the static initializer of TravelCardTest")
          .endsWith("aSeniorsDayIsCapped()");
      browser.find("#tree > li:last-child summary").click();
      browser.find("#tree details .value");
      assertThat(browser.texts("#tree details .value"))
          .anyMatch(call -> call.startsWith("costOfThree(SENIOR, "));
      assertThat(browser.seriousFindings()).isEqualTo(List.of());
      assertThat(browser.errors()).isEmpty();
    }
  }

  /** The reader knows that only the third charge of a day is wrong. */
  @Test
  void questionsLeadToTheFaultAndTheAnswersTravelToMaven() {
    try (Browser browser = new Browser().open(page("run.html"))) {
      browser.at("TravelCard.java:20");
      int asked = 0;
      for (; browser.find("#answering").isDisplayed() && asked < 10; asked++) {
        browser
            .find(
                browser.find("#question").getText().matches("charge.* returned 396 .*")
                    ? "#no"
                    : "#yes")
            .click();
        browser.waitFor("judged.children.length > " + asked);
      }
      String first = browser.find("#suspects .place").getText();
      String chance = browser.find("#suspects .chance").getText();
      assertThat(asked).isBetween(1, 5);
      assertThat(first).contains("TravelCard.java:20");
      assertThat(browser.find("#verdict").getText())
          .contains("You found TravelCard.charge wrong", "its own lines");

      String settings = browser.find("#settings").getDomProperty("value");
      assertThat(
              project
                  .mvn("pafl:report", "-Dpafl.changes=false", settings)
                  .succeeded()
                  .warns()
                  .log())
          .contains(chance + "  at transit.TravelCard.charge(TravelCard.java:20)");

      assertThat(browser.open(page("debug.html")).texts("#judged li")).hasSize(asked);
      browser.find("#judged button").click();
      assertThat(browser.find("#settings").getDomProperty("value").split("=(yes|no)", -1))
          .hasSize(asked);
    }
  }

  @Test
  void thePagesStateSurvivesBackAndOtherTabs() {
    try (Browser browser = new Browser().open(page("debug.html"))) {
      List<String> places = browser.texts("#suspects .place");

      browser.find("#test option:nth-child(2)").click();
      browser.at("TravelCardTest.java");
      browser.click("#suspects .place", places.get(0));
      browser.at(places.get(0));
      browser.find("[aria-label='Select " + places.get(2) + "']").click();
      browser.find("[aria-label='Select " + places.get(3) + "']").click();
      String test = browser.find("#test").getDomProperty("value");
      assertThat(browser.find("#slice-size").getText()).contains(test);
      browser.find("#graph-title a").click();
      browser.find(".file");

      browser.back().find("#correct").click();
      assertThat(browser.texts("#judged a")).containsExactly(places.get(2), places.get(3));
      assertThat(browser.find("#test").getDomProperty("value")).isEqualTo(test);

      browser.inAnotherTab(() -> browser.open(page("debug.html")).press("f"));
      browser.press("c");
      assertThat(browser.reload().texts("#judged a")).hasSize(4);
    }
  }

  @Test
  void aMarkMovesOnToTheNextRowAndEachSuspectHasAChain() {
    try (Browser browser = new Browser().open(page("debug.html"))) {
      List<String> places = browser.texts("#suspects .place");
      browser.press("jjjjjjjjjj");
      assertThat(browser.texts("#steps li")).hasSizeGreaterThan(1);
      assertThat(browser.find("#graph svg").isDisplayed()).isTrue();

      browser.doubleClick("#correct");

      assertThat(browser.texts("#judged a")).containsExactly(places.get(10));
      assertThat(browser.texts("#suspects [aria-current] .place")).containsExactly(places.get(11));
    }
  }

  @Test
  void aSwipeScrollsThePageAndAPinchZoomsWithinBounds() {
    try (Browser browser = new Browser().open(page("debug.html"))) {
      browser.find("#graph svg");
      String wheel =
          "[...Array(200)].every(() => graph.dispatchEvent(new WheelEvent('wheel', {deltaY: 100, ctrlKey: %s, cancelable: true})) !== %1$s)";

      assertThat(browser.evaluate(wheel.formatted(false))).isEqualTo(true);
      assertThat(browser.evaluate(wheel.formatted(true))).isEqualTo(true);
      assertThat((Double) browser.evaluate("page.list.graphPane.scale")).isBetween(0.19, 0.21);
      browser.find("#fit").click();
      assertThat(browser.evaluate("page.list.graphPane.scale >= 0.7")).isEqualTo(true);
    }
  }

  private static URI page(String file) {
    return URI.create(report.toUri() + file);
  }
}
