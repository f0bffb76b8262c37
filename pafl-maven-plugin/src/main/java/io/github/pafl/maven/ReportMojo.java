package io.github.pafl.maven;

import io.github.pafl.engine.internal.explanation.ReportBuilder;
import io.github.pafl.engine.internal.explanation.model.Report;
import io.github.pafl.maven.internal.exchange.GzoltarWriter;
import io.github.pafl.maven.internal.exchange.ReportInput;
import io.github.pafl.maven.internal.project.BuildReport;
import io.github.pafl.maven.internal.project.BuildRoot;
import io.github.pafl.maven.internal.project.Machine;
import io.github.pafl.maven.internal.report.Publisher;
import io.github.pafl.maven.internal.settings.Settings;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/** Ranks the stored recordings again, or the data of JaCoCo or GZoltar, and runs no test. */
@Mojo(name = "report", aggregator = true, threadSafe = true, requiresProject = false)
public final class ReportMojo extends ReadingMojo {

  /**
   * JaCoCo .exec files, or directories of them, with one session named Class#method for each test.
   */
  @Parameter(property = "pafl.execFiles")
  @Nullable List<String> execFiles;

  /** JUnit-style XML files, or directories of them, with the verdicts for execFiles. */
  @Parameter(property = "pafl.xmlReports")
  @Nullable List<String> xmlReports;

  /** A directory with GZoltar's spectra.csv, matrix.txt and tests.csv, to be ranked. */
  @Parameter(property = "pafl.gzoltar")
  @Nullable String gzoltar;

  /** The directories of main classes that imported data is about. By default the modules' own. */
  @Parameter(property = "pafl.classes")
  @Nullable List<String> classes;

  /** The source directories of those classes. By default the modules' own. */
  @Parameter(property = "pafl.sources")
  @Nullable List<String> sources;

  /** A directory into which to write the coverage in GZoltar's text format. */
  @Parameter(property = "pafl.exportGzoltar")
  @Nullable String exportGzoltar;

  @Override
  void execute(BuildRoot root, Settings settings, ReportInput input) throws IOException {
    ReportBuilder analysis =
        BuildReport.of(
            root, input.read(), settings, new Machine(session, root)::secrets, List.of());
    Report report = analysis.report();
    requireValidSettings(report);
    getLog().info(report.ran().sentence());
    new Publisher(root, LoggerFactory.getLogger("pafl")).publish(report);
    Optional<Path> export = settings.data().exportGzoltar().map(input::path);
    if (export.isPresent()) {
      new GzoltarWriter(analysis.recordings()).write(export.get(), settings.ranking().formula());
      getLog().info("PAFL wrote GZoltar's files to " + export.get());
    }
  }
}
