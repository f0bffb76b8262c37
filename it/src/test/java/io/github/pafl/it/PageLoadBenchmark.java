package io.github.pafl.it;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.pafl.engine.internal.method.debug.FeedbackRule;
import io.github.pafl.it.harness.Browser;
import io.github.pafl.it.harness.LargeProject;
import io.github.pafl.it.harness.Project;
import io.github.pafl.it.harness.RandomJudgments;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Prints how long a large report takes to show, and to rank again. It runs only when named. */
class PageLoadBenchmark {
  private static final String MILLISECONDS =
      "Math.round(Math.max(performance.getEntriesByType('navigation')[0].loadEventEnd, ...performance.getEntriesByType('paint').map(p => p.startTime)))";

  private static final String TIMED =
      "(start => (%s, Math.round(performance.now() - start)))(performance.now())";

  /** Asking for a size makes the browser lay the new list out. */
  private static final String MARKING =
      TIMED.formatted(
          "dispatchEvent(new KeyboardEvent('keydown', {key: '%s'})), document.body.offsetHeight");

  @Test
  void firstPage() throws IOException {
    Project large = LargeProject.create();
    large.mvn("pafl:report").succeeded();
    Project small = Project.shop();
    small.mvn("test").failed();

    try (Browser browser = new Browser()) {
      for (int turn = 1; turn <= 3; turn++) {
        for (Project project : List.of(large, small)) {
          Path page = project.path("target/site/pafl/index.html");
          assertThat(browser.open(page.toUri()).texts(".suspect")).isNotEmpty();
          System.out.printf(
              "%s report: %d bytes, %s ms%n",
              project == large ? "Large" : "Small",
              Files.size(page),
              browser.evaluate(MILLISECONDS));
        }
      }
      browser.open(large.path("target/site/pafl/debug.html").toUri());
      for (String key : List.of("c", "c", "f", "c", "f", "u", "c")) {
        System.out.printf(
            "Key %s: %s ms, %s%n",
            key, browser.evaluate(MARKING.formatted(key)), browser.find("#status").getText());
      }
      for (int seed : new int[] {2, 3, 2, 3}) {
        String script = new RandomJudgments(seed, 5000, 30).script();
        browser.evaluate(script + ".length");
        String again = "rerank(ranking" + script.substring(script.lastIndexOf(", new Map("));
        System.out.printf(
            "30 marks, random dependences, rule %s: %s ms%n",
            FeedbackRule.values()[seed % 2], browser.evaluate(TIMED.formatted(again)));
      }
    }
  }
}
