package io.github.pafl.maven.internal.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import gg.jte.ContentType;
import gg.jte.TemplateEngine;
import gg.jte.output.StringOutput;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** Writes the pages. They are whole without scripts, and have no inline style or script. */
final class HtmlReport {
  private static final String PRISM = "/META-INF/resources/webjars/prismjs/1.30.0/";
  private static final String VIZ = "/META-INF/resources/webjars/viz.js/2.1.2/";

  /** The templates of src/main/jte, which escape every value as HTML. */
  private final TemplateEngine templates =
      TemplateEngine.createPrecompiled(
          null,
          ContentType.Html,
          HtmlReport.class.getClassLoader(),
          HtmlReport.class.getPackageName() + ".html");

  private final Path directory;

  private HtmlReport(Path directory) {
    this.directory = directory;
  }

  static void write(Report report, Path directory) throws IOException {
    Pages pages = new Pages(report);
    HtmlReport html = new HtmlReport(directory);
    Map<String, Object> top = Map.of("page", new Page(report, pages, ""));
    html.render("index", top, "index.html");
    Assets.copy(directory.resolve("report.js"), "report.js");
    Assets.copy(
        directory.resolve("prism.js"),
        PRISM + "components/prism-core.min.js",
        PRISM + "components/prism-clike.min.js",
        PRISM + "components/prism-java.min.js",
        PRISM + "components/prism-kotlin.min.js");
    Assets.copy(directory.resolve("prism-LICENSE.txt"), PRISM + "LICENSE");
    if (!report.lines().isEmpty()) {
      for (String page : List.of("failures", "ranking", "paths", "debug")) {
        html.render(page, top, page + ".html");
      }
      DebugData.write(report.ranking(), pages, directory);
      Assets.copy(directory.resolve("debug.js"), "feedback.js", "graph.js", "marks.js", "debug.js");
      Assets.copy(directory.resolve("viz.js"), VIZ + "viz.js", VIZ + "lite.render.js");
      Assets.copy(directory.resolve("viz-LICENSE.txt"), VIZ + "LICENSE");
      Files.createDirectory(directory.resolve("source"));
      Page below = new Page(report, pages, "../");
      for (Pages.SourcePage file : pages.files()) {
        html.render("source", Map.of("page", below, "file", file), file.href());
      }
      for (Pages.TestPage file : pages.testFiles()) {
        html.render("test", Map.of("page", below, "file", file), file.href());
      }
    }
  }

  private void render(String template, Map<String, Object> model, String file) throws IOException {
    StringOutput page = new StringOutput();
    templates.render(template + ".jte", model, page);
    Files.write(directory.resolve(file), Printable.page(page.toString()).getBytes(UTF_8));
  }
}
