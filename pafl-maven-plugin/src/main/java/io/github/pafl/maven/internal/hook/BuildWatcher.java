package io.github.pafl.maven.internal.hook;

import static java.util.Objects.requireNonNull;

import io.github.pafl.engine.internal.warning.Warning;
import io.github.pafl.engine.internal.warning.Warnings;
import io.github.pafl.maven.internal.collect.BuildContext;
import io.github.pafl.maven.internal.collect.BuildMemory;
import io.github.pafl.maven.internal.collect.WatchedExecution;
import io.github.pafl.maven.internal.memory.LastAnswer;
import io.github.pafl.maven.internal.project.BuildRoot;
import io.github.pafl.maven.internal.report.ConsoleReport;
import io.github.pafl.maven.internal.report.StaleNotice;
import io.github.pafl.maven.internal.settings.InvalidSettingException;
import io.github.pafl.maven.internal.settings.Settings;
import io.github.pafl.maven.internal.settings.SettingsReader;
import io.github.pafl.maven.internal.surefire.TestExecution;
import io.github.pafl.maven.internal.variant.Compilation;
import java.io.IOException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicReference;
import org.apache.maven.execution.ExecutionEvent;
import org.apache.maven.execution.MavenExecutionRequest;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.plugin.MojoExecution;
import org.apache.maven.project.MavenProject;
import org.eclipse.aether.RepositorySystem;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Records each test execution of a build, and reports on all of them at its end. */
final class BuildWatcher {
  private interface Step {
    void run() throws Exception;
  }

  private final Logger log = LoggerFactory.getLogger("pafl");

  /** For each watched module, the id of the execution whose configuration applies. */
  private final Map<String, String> watched;

  private final RepositorySystem repositories;
  private final List<Compilation> compilations = new CopyOnWriteArrayList<>();
  private final Map<String, WatchedExecution> running = new ConcurrentHashMap<>();
  private final Map<String, List<WatchedExecution>> finished = new ConcurrentHashMap<>();
  private final List<Warning> warnings = new CopyOnWriteArrayList<>();
  private final Stopwatch waited = new Stopwatch(System::nanoTime);
  private final AtomicReference<Instant> firstRead = new AtomicReference<>();
  private final AtomicBoolean ended = new AtomicBoolean();
  private volatile boolean testsExpected;
  private Optional<LastAnswer> lastAnswer = Optional.empty();
  private @Nullable BuildContext build;
  private @Nullable BuildAnswer answer;

  BuildWatcher(Map<String, String> watched, RepositorySystem repositories) {
    this.watched = watched;
    this.repositories = repositories;
  }

  void on(ExecutionEvent event) {
    switch (event.getType()) {
      case MojoStarted -> goalStarted(event);
      case MojoSucceeded, MojoFailed -> goalEnded(event);
      case SessionEnded -> buildEnded(event.getSession());
      default -> {}
    }
  }

  private void goalStarted(ExecutionEvent event) {
    if (Compilation.compiles(event.getMojoExecution())
        || TestExecution.runsTests(event.getMojoExecution())) {
      firstRead.compareAndSet(null, Instant.now());
    }
    if (Compilation.compiles(event.getMojoExecution())) {
      guarded(
          "noting the compiler's options",
          () ->
              compilations.add(
                  new Compilation(
                      event.getSession(),
                      repositories,
                      event.getProject(),
                      event.getMojoExecution())));
    }
    if (!TestExecution.runsTests(event.getMojoExecution())) {
      return;
    }
    guarded(
        "preparing to record",
        () -> {
          MavenProject module = event.getProject();
          Optional<Settings> settings = settingsOf(event.getSession(), module);
          var execution = new TestExecution(event.getSession(), module, event.getMojoExecution());
          if (settings.isPresent() && !execution.isSkipped()) {
            testsExpected = true;
            if (execution.mayHaveTests()) {
              var watch =
                  new WatchedExecution(contextOf(event.getSession()), execution, settings.get());
              running.put(module.getId(), watch);
              watch.arm();
            }
          }
        });
  }

  private void goalEnded(ExecutionEvent event) {
    String module = event.getProject().getId();
    WatchedExecution watch = running.remove(module);
    MojoExecution goal = event.getMojoExecution();
    if (event.getType() == ExecutionEvent.Type.MojoFailed
        && goal.getGoal().matches("test|integration-test")
        && !TestExecution.runsTests(goal)) {
      guarded(
          "reading the settings",
          () ->
              settingsOf(event.getSession(), event.getProject())
                  .ifPresent(any -> warnings.add(Warnings.otherRunner(goal.getArtifactId()))));
    }
    if (watch != null) {
      guarded(
          "reading the results",
          () -> {
            finished.computeIfAbsent(module, m -> new CopyOnWriteArrayList<>()).add(watch);
            // Where this failure ends the build, no goal will read the recording, and the last
            // answer may still hold.
            boolean endsBuild =
                event.getType() == ExecutionEvent.Type.MojoFailed
                    && MavenExecutionRequest.REACTOR_FAIL_FAST.equals(
                        event.getSession().getReactorFailureBehavior());
            watch.collect(!endsBuild || watch.execution().isFailsafe());
            if (watch.execution().isFailsafe()) {
              // Now, while the servers that they need are still up.
              runAgain(event.getSession(), List.of(watch));
              if (contextOf(event.getSession()).workspace().cleanups().isSignalled()) {
                buildEnded(event.getSession());
              }
              contextOf(event.getSession()).workspace().cleanups().delayStop(null);
            }
          });
    }
  }

  /** Only now: an aggregator that is built last would clean an earlier report away. */
  private void buildEnded(MavenSession session) {
    if (ended.getAndSet(true)) {
      return;
    }
    int known = warnings.size();
    try {
      if (testsExpected || !warnings.isEmpty()) {
        guarded("looking for the last answer", () -> lastAnswer = lastAnswerIn(session));
        Optional<List<String>> same =
            lastAnswer.filter(any -> warnings.isEmpty()).flatMap(LastAnswer::lines);
        if (same.isPresent()) {
          new ConsoleReport(log).repeat(same.get());
        } else {
          // Not earlier: a re-run's side effects must not reach the rest of the build.
          runAgain(
              session,
              executions(session).stream().filter(e -> !e.execution().isFailsafe()).toList());
          guarded(
              "storing the recordings",
              () -> executions(session).forEach(watch -> watch.record().saveIfChanged()));
          known = warnings.size();
          guarded("reporting", () -> report(session));
        }
      }
      guarded("marking an earlier report", () -> markEarlierReport(session));
    } finally {
      guarded("cleaning up", this::cleanUp);
    }
    warnings.stream().skip(known).forEach(new ConsoleReport(log)::warn);
  }

  private synchronized BuildContext contextOf(MavenSession session) {
    if (build == null) {
      build = new BuildContext(session, compilations);
    }
    return build;
  }

  private synchronized void cleanUp() {
    if (build != null) {
      build.workspace().close();
      build.workspace().cleanups().delayStop(null);
    }
  }

  /**
   * Tests were skipped, came from a cache or did not compile. The site and single goals are no
   * builds.
   */
  private void markEarlierReport(MavenSession session) throws InvalidSettingException, IOException {
    boolean builds =
        session.getGoals().isEmpty()
            || session.getGoals().stream()
                .anyMatch(
                    goal ->
                        goal.matches(
                            "(.*:)?(test|prepare-package|package|.*integration-test|verify|install|deploy)(@.*)?"));
    if (builds
        && executions(session).stream().allMatch(watch -> watch.record().tests().isEmpty())) {
      for (MavenProject module : session.getProjects()) {
        if (settingsOf(session, module).isPresent()) {
          StaleNotice.addTo(BuildRoot.of(session).reportDirectory());
          return;
        }
      }
    }
  }

  /** Only where each red execution has left the last build's recording in place. */
  private Optional<LastAnswer> lastAnswerIn(MavenSession session) throws IOException {
    List<WatchedExecution> red =
        executions(session).stream().filter(watch -> watch.record().hasTrouble()).toList();
    return red.isEmpty() || red.stream().anyMatch(watch -> watch.record().isStored())
        ? Optional.empty()
        : new BuildMemory(contextOf(session), executions(session)).lastAnswer();
  }

  private void runAgain(MavenSession session, List<WatchedExecution> which) {
    // A green build need not even load the investigations.
    if (!which.isEmpty() && isRed(session)) {
      guarded("running tests again", () -> answerOf(session).investigate(which, repositories));
    }
  }

  private boolean isRed(MavenSession session) {
    return executions(session).stream().anyMatch(watch -> watch.record().hasTrouble());
  }

  private List<WatchedExecution> executions(MavenSession session) {
    return session.getProjects().stream()
        .flatMap(module -> finished.getOrDefault(module.getId(), List.of()).stream())
        .toList();
  }

  private void report(MavenSession session) throws InvalidSettingException, IOException {
    List<WatchedExecution> executions = executions(session);
    if (executions.stream().allMatch(watch -> watch.record().tests().isEmpty())) {
      List<Warning> all = new ArrayList<>(warnings);
      executions.forEach(watch -> all.addAll(watch.record().recording().warnings()));
      new ConsoleReport(log).printNoTests(all);
    } else if (!contextOf(session).workspace().cleanups().isStopped()) {
      answerOf(session)
          .publish(warnings)
          .ifPresent(lines -> lastAnswer.ifPresent(last -> last.keep(lines)));
      if (!isRed(session)) {
        new BuildMemory(contextOf(session), executions)
            .keepAsGreen(requireNonNull(firstRead.get()));
      }
    }
  }

  private synchronized BuildAnswer answerOf(MavenSession session) throws InvalidSettingException {
    if (answer == null) {
      answer =
          new BuildAnswer(
              contextOf(session),
              reportSettings(session),
              () -> executions(session),
              waited::reading);
    }
    return answer;
  }

  /** Those of the module that Maven was started for, or else of the first that has a failure. */
  private Settings reportSettings(MavenSession session) throws InvalidSettingException {
    List<WatchedExecution> executions = executions(session);
    MavenProject top = contextOf(session).root().project();
    Optional<Settings> ofRoot = top == null ? Optional.empty() : settingsOf(session, top);
    WatchedExecution firstRed =
        executions.stream()
            .filter(WatchedExecution::hasFailure)
            .findFirst()
            .orElse(executions.get(0));
    return ofRoot.orElse(firstRed.settings());
  }

  private Optional<Settings> settingsOf(MavenSession session, MavenProject module)
      throws InvalidSettingException {
    String executionId = watched.get(module.getId());
    return executionId == null
        ? Optional.empty()
        : SettingsReader.read(session, module, executionId);
  }

  /** An exception out of a listener would replace Surefire's own error. */
  private void guarded(String activity, Step step) {
    waited.start();
    try {
      StageMeter meter = log.isDebugEnabled() ? new StageMeter() : null;
      step.run();
      if (meter != null) {
        log.debug("PAFL took {} while {}", meter.reading(), activity);
      }
    } catch (Throwable e) {
      log.debug("PAFL failed while " + activity, e);
      warnings.add(Warnings.internalError(activity, e));
    } finally {
      waited.stop();
    }
  }
}
