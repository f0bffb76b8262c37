package io.github.pafl.maven.internal.hook;

import io.github.pafl.engine.internal.explanation.ReportBuilder;
import io.github.pafl.engine.internal.explanation.model.Report;
import io.github.pafl.engine.internal.investigation.Audience;
import io.github.pafl.engine.internal.investigation.Investigator;
import io.github.pafl.engine.internal.recording.Recording;
import io.github.pafl.engine.internal.support.Printable;
import io.github.pafl.engine.internal.warning.Warning;
import io.github.pafl.engine.internal.warning.Warnings;
import io.github.pafl.maven.internal.changes.CiService;
import io.github.pafl.maven.internal.collect.BuildContext;
import io.github.pafl.maven.internal.collect.WatchedExecution;
import io.github.pafl.maven.internal.project.BuildReport;
import io.github.pafl.maven.internal.report.ConsoleReport;
import io.github.pafl.maven.internal.report.Publisher;
import io.github.pafl.maven.internal.settings.Settings;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.eclipse.aether.RepositorySystem;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Gives the user the answer for the executions of one build: at first a guess, and then the report.
 */
final class BuildAnswer {
  private final Logger log = LoggerFactory.getLogger("pafl");
  private final BuildContext build;
  private final Settings settings;
  private final Supplier<List<WatchedExecution>> executions;
  private final Supplier<Duration> waited;
  private @Nullable Investigator investigator;

  /**
   * For a build whose report has these settings.
   *
   * @param executions gives those that have ended so far
   * @param waited gives how long PAFL has held the build up so far
   */
  BuildAnswer(
      BuildContext build,
      Settings settings,
      Supplier<List<WatchedExecution>> executions,
      Supplier<Duration> waited) {
    this.build = build;
    this.settings = settings;
    this.executions = executions;
    this.waited = waited;
  }

  /** Investigates the failures of some executions. All calls share one budget. */
  void investigate(List<WatchedExecution> due, RepositorySystem repositories) throws IOException {
    Investigator own = investigator();
    build.workspace().cleanups().delayStop(own::interrupt);
    own.investigate(
        executions.get().stream().map(watch -> watch.suite(repositories)).toList(),
        due.stream().map(WatchedExecution::record).toList()::contains);
  }

  /**
   * Gives the lines that it printed, unless trouble of PAFL's own has made the answer worse than
   * another try's may be.
   */
  Optional<List<String>> publish(List<Warning> warnings) throws IOException {
    Report report = reportBuilder(warnings).report();
    return new Publisher(build.root(), log)
        .publish(report)
        .filter(any -> report.warnings().stream().noneMatch(Warnings::mayBeGoneNextTime));
  }

  private synchronized Investigator investigator() {
    if (investigator == null) {
      Duration ofTheBuild =
          Duration.between(build.root().started(), Instant.now()).minus(waited.get());
      investigator =
          new Investigator(
              settings.ranking(),
              settings.tests(),
              settings.rerun().waitAfter(ofTheBuild, CiService.isRunning(System.getenv())),
              new Console());
    }
    return investigator;
  }

  private ReportBuilder reportBuilder(List<Warning> earlier) throws IOException {
    List<WatchedExecution> all = executions.get();
    List<Recording> recordings =
        new ArrayList<>(all.stream().map(watch -> watch.record().recording()).toList());
    List<Warning> warnings = new ArrayList<>(earlier);
    if (all.stream().anyMatch(WatchedExecution::hasFailure)) {
      // Last, so that where two recordings describe a line, this build's does.
      recordings.addAll(build.earlierTests(all, warnings::add));
    }
    return BuildReport.of(
        build.root(),
        recordings,
        settings,
        build.machine()::secrets,
        warnings,
        () -> build.history(settings.changes()));
  }

  private final class Console implements Audience {
    @Override
    public void tell(String sentence) {
      log.info(Printable.line("PAFL: " + sentence));
    }

    @Override
    public void showFirstGuess() {
      try {
        new ConsoleReport(log).printFirstGuess(reportBuilder(List.of()).firstAnswers());
      } catch (IOException | RuntimeException | LinkageError | VirtualMachineError e) {
        // The report meets the same trouble, and warns of it.
        log.debug("PAFL failed while making a first guess", e);
      }
    }

    @Override
    public Duration waited() {
      return waited.get();
    }
  }
}
