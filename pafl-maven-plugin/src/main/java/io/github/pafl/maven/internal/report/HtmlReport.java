package io.github.pafl.maven.internal.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import gg.jte.html.HtmlTemplateOutput;
import gg.jte.html.OwaspHtmlTemplateOutput;
import gg.jte.output.StringOutput;
import io.github.pafl.engine.internal.explanation.model.Report;
import io.github.pafl.engine.internal.support.Printable;
import io.github.pafl.maven.internal.report.html.JtedebugGenerated;
import io.github.pafl.maven.internal.report.html.JtefailuresGenerated;
import io.github.pafl.maven.internal.report.html.JteindexGenerated;
import io.github.pafl.maven.internal.report.html.JtepathsGenerated;
import io.github.pafl.maven.internal.report.html.JterankingGenerated;
import io.github.pafl.maven.internal.report.html.JtesourceGenerated;
import io.github.pafl.maven.internal.report.html.JtetestGenerated;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;

/** Writes the pages. They are whole without scripts, and have no inline style or script. */
final class HtmlReport {
  private static final String PRISM = "/META-INF/resources/webjars/prismjs/1.30.0/";
  private static final String VIZ = "/META-INF/resources/webjars/viz.js/2.1.2/";

  private final Path directory;

  private HtmlReport(Path directory) {
    this.directory = directory;
  }

  static void write(Report report, Path directory) throws IOException {
    Pages pages = new Pages(report);
    HtmlReport html = new HtmlReport(directory);
    Page top = new Page(report, pages, "");
    html.render("index.html", out -> JteindexGenerated.render(out, null, top));
    Assets.copy(directory.resolve("report.js"), "address.js", "keys.js", "report.js");
    Assets.copy(
        directory.resolve("prism.js"),
        PRISM + "components/prism-core.min.js",
        PRISM + "components/prism-clike.min.js",
        PRISM + "components/prism-java.min.js",
        PRISM + "components/prism-kotlin.min.js");
    Assets.copy(directory.resolve("prism-LICENSE.txt"), PRISM + "LICENSE");
    if (!report.lines().isEmpty()) {
      html.render("ranking.html", out -> JterankingGenerated.render(out, null, top));
      html.render("paths.html", out -> JtepathsGenerated.render(out, null, top));
      // Both addresses are in people's bookmarks and CI pages.
      for (String name : List.of("debug.html", "run.html")) {
        html.render(name, out -> JtedebugGenerated.render(out, null, top));
      }
      DebugData.write(report, pages, directory);
      RunData.write(report.ranking().debugging().runs(), pages, directory);
      Assets.copy(
          directory.resolve("debug.js"),
          "elements.js",
          "parts.js",
          "feedback.js",
          "graph.js",
          "marks.js",
          "questions.js",
          "stepper.js",
          "run.js",
          "suspects.js",
          "asking.js",
          "debug.js");
      Assets.copy(directory.resolve("viz.js"), VIZ + "viz.js", VIZ + "lite.render.js");
      Assets.copy(directory.resolve("viz-LICENSE.txt"), VIZ + "LICENSE");
    }
    if (!report.failures().isEmpty()) {
      html.render("failures.html", out -> JtefailuresGenerated.render(out, null, top));
      Files.createDirectory(directory.resolve("source"));
      Page below = new Page(report, pages, "../");
      for (Pages.SourcePage file : pages.files()) {
        html.render(file.href(), out -> JtesourceGenerated.render(out, null, below, file));
      }
      for (Pages.TestPage file : pages.testFiles()) {
        html.render(file.href(), out -> JtetestGenerated.render(out, null, below, file));
      }
    }
  }

  /** The templates are those of src/main/jte, compiled. Their output escapes every value. */
  private void render(String file, Consumer<HtmlTemplateOutput> template) throws IOException {
    StringOutput page = new StringOutput();
    template.accept(new OwaspHtmlTemplateOutput(page));
    Files.write(directory.resolve(file), Printable.page(page.toString()).getBytes(UTF_8));
  }
}
