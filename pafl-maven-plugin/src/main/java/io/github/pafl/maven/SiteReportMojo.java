package io.github.pafl.maven;

import io.github.pafl.engine.internal.explanation.model.Report;
import io.github.pafl.engine.internal.recording.stored.BadInputException;
import io.github.pafl.engine.internal.warning.Warning;
import io.github.pafl.engine.internal.warning.Warnings;
import io.github.pafl.maven.internal.exchange.ReportInput;
import io.github.pafl.maven.internal.project.BuildReport;
import io.github.pafl.maven.internal.project.BuildRoot;
import io.github.pafl.maven.internal.project.Machine;
import io.github.pafl.maven.internal.report.ConsoleReport;
import io.github.pafl.maven.internal.report.ReportDirectory;
import io.github.pafl.maven.internal.report.SitePage;
import io.github.pafl.maven.internal.settings.InvalidSettingException;
import io.github.pafl.maven.internal.settings.Settings;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.apache.maven.doxia.sink.Sink;
import org.apache.maven.doxia.sink.SinkFactory;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.reporting.MavenMultiPageReport;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/** Lists the stored ranking under Project Reports, as part of mvn site. It runs no test. */
// No aggregator: the site plugin would then pass over a project that has no modules.
@Mojo(name = "site-report", threadSafe = true)
public final class SiteReportMojo extends RankingMojo implements MavenMultiPageReport {
  private File outputDirectory = new File("");

  @Override
  public void execute() {
    getLog().info("PAFL: this goal is part of mvn site. To rank again, use the report goal.");
  }

  @Override
  public void generate(Sink sink, @Nullable SinkFactory factory, Locale locale) {
    SitePage page = new SitePage(sink);
    BuildRoot root = BuildRoot.of(session);
    try {
      Settings settings = settings(root).orElseThrow();
      Report report =
          BuildReport.of(
                  root,
                  new ReportInput(session, root, settings.data()).read(),
                  settings,
                  new Machine(session, root)::secrets,
                  List.of())
              .report();
      // The build's own report stays as it is. A site that is generated elsewhere gets its own.
      Path linked = outputDirectory.toPath().resolve("pafl");
      if (!linked.equals(root.reportDirectory()) || !Files.exists(linked)) {
        ReportDirectory.write(report, linked, root.repository(), root.inspect());
      }
      page.write(report);
    } catch (BadInputException | InvalidSettingException e) {
      page.write(String.valueOf(e.getMessage()));
    } catch (IOException | RuntimeException e) {
      Warning warning = Warnings.internalError("writing the site's page", e);
      new ConsoleReport(LoggerFactory.getLogger("pafl")).warn(warning);
      page.write(warning.text());
    }
  }

  /** For version 4 of the reporting API, which the site plugin may bring instead of ours. */
  public void generate(Sink sink, Locale locale) {
    generate(sink, null, locale);
  }

  @Override
  @SuppressWarnings("deprecation")
  public void generate(org.codehaus.doxia.sink.Sink sink, Locale locale) {
    generate(sink, null, locale);
  }

  @Override
  public boolean canGenerateReport() {
    try {
      return session.getCurrentProject().isExecutionRoot()
          && settings(BuildRoot.of(session)).isPresent();
    } catch (InvalidSettingException e) {
      return true; // The page then says what is wrong.
    }
  }

  @Override
  public String getOutputName() {
    return "pafl";
  }

  @Override
  public String getCategoryName() {
    return CATEGORY_PROJECT_REPORTS;
  }

  @Override
  public String getName(Locale locale) {
    return "PAFL";
  }

  @Override
  public String getDescription(Locale locale) {
    return "The lines most likely at fault for the failing tests.";
  }

  @Override
  public void setReportOutputDirectory(File directory) {
    outputDirectory = directory;
  }

  @Override
  public File getReportOutputDirectory() {
    return outputDirectory;
  }

  @Override
  public boolean isExternalReport() {
    return false;
  }
}
