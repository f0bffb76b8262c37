package io.github.pafl.it;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.pafl.it.harness.Browser;
import io.github.pafl.it.harness.LargeProject;
import io.github.pafl.it.harness.Project;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Prints how long the first page of a large report takes to show. It runs only when named. */
class PageLoadBenchmark {
  private static final String MILLISECONDS =
      "Math.round(Math.max(performance.getEntriesByType('navigation')[0].loadEventEnd, ...performance.getEntriesByType('paint').map(p => p.startTime)))";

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
    }
  }
}
