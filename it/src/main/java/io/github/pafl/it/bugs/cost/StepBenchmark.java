package io.github.pafl.it.bugs.cost;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;

/** How long the page takes for a step in a long run. It needs {@code chromium} on the path. */
final class StepBenchmark {
  /** A step counts until the browser has laid it out. */
  private static final String SCRIPT =
      """
      <script type="module">
      started.then(async () => {
        const times = [];
        for (let i = 0; i < 600; i++) {
          const start = performance.now();
          await page.move(["back-into", "back-over", "why", "over"][i % 4]);
          document.body.offsetHeight;
          times.push(performance.now() - start);
        }
        times.sort((a, b) => a - b);
        console.log(`A step takes ${times[300].toFixed(1)} ms, and at most ${times[599].toFixed(1)}.`);
      });
      </script>
      """;

  private static final Pattern RESULT = Pattern.compile("A step takes.*\\d\\.(?=\")");

  private StepBenchmark() {}

  static void run(Path report) throws IOException {
    Path page =
        Files.writeString(
            report.resolve("timed.html"),
            Files.readString(report.resolve("debug.html")).replace("</body>", SCRIPT + "</body>"));
    Process browser =
        new ProcessBuilder(
                "chromium",
                "--headless",
                "--no-sandbox",
                "--disable-background-networking",
                "--enable-logging=stderr",
                "--remote-debugging-port=0",
                "--user-data-dir=" + report.resolveSibling("browser"),
                page.toUri().toString())
            .redirectErrorStream(true)
            .start();
    CompletableFuture.delayedExecutor(2, TimeUnit.MINUTES).execute(browser::destroy);
    try (BufferedReader log = browser.inputReader(UTF_8)) {
      System.out.println(
          log.lines()
              .flatMap(line -> RESULT.matcher(line).results())
              .findFirst()
              .orElseThrow(() -> new IOException("The page did not finish its steps."))
              .group());
    } finally {
      browser.destroy();
    }
  }
}
