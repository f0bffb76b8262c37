package io.github.pafl.maven.internal.report;

import io.github.pafl.engine.internal.explanation.model.Report;
import io.github.pafl.engine.internal.warning.Warnings;
import io.github.pafl.maven.internal.project.BuildRoot;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.slf4j.Logger;

/** Ranks a build's recordings and tells the user, in files and on the console. */
public final class Publisher {
  private final BuildRoot root;
  private final Logger log;

  public Publisher(BuildRoot root, Logger log) {
    this.root = root;
    this.log = log;
  }

  /** Gives the lines that it printed, unless the report could not be written. */
  public Optional<List<String>> publish(Report report) {
    ConsoleReport console = new ConsoleReport(log);
    Path page = ReportDirectory.pageIn(root.reportDirectory());
    // The answer does not wait for the pages.
    console.printFindings(report, page, root.inspect());
    try {
      ReportDirectory.write(report, root.reportDirectory(), root.repository(), root.inspect());
      console.printEnd(report, page);
      return Optional.of(console.printed());
    } catch (IOException e) {
      console.printEnd(report.with(Warnings.cannotWrite(root.reportDirectory(), e)), null);
    } catch (RuntimeException | LinkageError | VirtualMachineError e) {
      log.debug("PAFL failed while writing the report", e);
      console.printEnd(report.with(Warnings.internalError("writing the report", e)), null);
    }
    return Optional.empty();
  }
}
