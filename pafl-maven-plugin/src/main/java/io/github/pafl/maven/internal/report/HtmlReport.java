package io.github.pafl.maven.internal.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import freemarker.template.Configuration;
import freemarker.template.TemplateException;
import freemarker.template.TemplateExceptionHandler;
import java.io.IOException;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Writes the pages. They are whole without scripts, and have no inline style or script. */
final class HtmlReport {
  private static final String PRISM = "/META-INF/resources/webjars/prismjs/1.30.0/";
  private static final String VIZ = "/META-INF/resources/webjars/viz.js/2.1.2/";

  private final Configuration freemarker = new Configuration(Configuration.VERSION_2_3_34);
  private final Path directory;
  private final Map<String, Object> model = new HashMap<>();

  private HtmlReport(Path directory) {
    this.directory = directory;
    // Templates named *.ftlh escape every value as HTML.
    freemarker.setClassForTemplateLoading(HtmlReport.class, "");
    freemarker.setDefaultEncoding("UTF-8");
    freemarker.setLocalizedLookup(false);
    freemarker.setLocale(Locale.ROOT);
    freemarker.setNumberFormat("c");
    freemarker.setTemplateExceptionHandler(TemplateExceptionHandler.RETHROW_HANDLER);
    freemarker.setLogTemplateExceptions(false);
  }

  static void write(Report report, Path directory) throws IOException {
    Pages pages = new Pages(report);
    HtmlReport html = new HtmlReport(directory);
    html.model.putAll(Map.of("report", report, "pages", pages, "base", ""));
    html.render("index", "index.html");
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
        html.render(page, page + ".html");
      }
      DebugData.write(report.ranking(), pages, directory);
      Assets.copy(directory.resolve("debug.js"), "feedback.js", "graph.js", "marks.js", "debug.js");
      Assets.copy(directory.resolve("viz.js"), VIZ + "viz.js", VIZ + "lite.render.js");
      Assets.copy(directory.resolve("viz-LICENSE.txt"), VIZ + "LICENSE");
      Files.createDirectory(directory.resolve("source"));
      for (Pages.SourcePage file : pages.files()) {
        html.model.putAll(Map.of("file", file, "base", "../"));
        html.render("source", file.href());
      }
      for (Pages.TestPage file : pages.testFiles()) {
        html.model.put("file", file);
        html.render("test", file.href());
      }
    }
  }

  private void render(String template, String file) throws IOException {
    StringWriter page = new StringWriter();
    try {
      freemarker.getTemplate(template + ".ftlh").process(model, page);
    } catch (TemplateException e) {
      throw new IllegalStateException(e);
    }
    Files.write(directory.resolve(file), Printable.page(page.toString()).getBytes(UTF_8));
  }
}
