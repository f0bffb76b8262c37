package io.github.pafl.maven.internal.report;

import io.github.pafl.engine.internal.explanation.model.Report;
import io.github.pafl.engine.internal.warning.Warnings;
import io.github.pafl.maven.internal.project.BuildRoot;
import java.io.IOException;
import java.nio.file.Path;
import org.slf4j.Logger;

/** Ranks a build's recordings and tells the user, in files and on the console. */
public final class Publisher {
  private final BuildRoot root;
  private final Logger log;

  public Publisher(BuildRoot root, Logger log) {
    this.root = root;
    this.log = log;
  }

  public void publish(Report report) {
    Path page = null;
    try {
      page = ReportDirectory.write(report, root.reportDirectory(), root.repository());
    } catch (IOException e) {
      report = report.with(Warnings.cannotWrite(root.reportDirectory(), e));
    } catch (RuntimeException | LinkageError | VirtualMachineError e) {
      log.debug("PAFL failed while writing the report", e);
      report = report.with(Warnings.internalError("writing the report", e));
    }
    new ConsoleReport(log).print(report, page, root.deeperCommand());
  }
}
