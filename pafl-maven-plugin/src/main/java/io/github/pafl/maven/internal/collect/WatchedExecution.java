package io.github.pafl.maven.internal.collect;

import io.github.pafl.agent.internal.journal.Outcome;
import io.github.pafl.agent.internal.journal.UndoScope;
import io.github.pafl.engine.internal.investigation.TestSuite;
import io.github.pafl.engine.internal.loading.EarlierRuns;
import io.github.pafl.engine.internal.recording.Provenance;
import io.github.pafl.engine.internal.recording.TestCommand;
import io.github.pafl.engine.internal.recording.attribution.JvmRun;
import io.github.pafl.engine.internal.recording.code.ProjectCode;
import io.github.pafl.engine.internal.recording.execution.ExecutionFacts;
import io.github.pafl.engine.internal.recording.execution.ExecutionRecord;
import io.github.pafl.engine.internal.recording.execution.JoinedTest;
import io.github.pafl.engine.internal.recording.execution.RecordingStore;
import io.github.pafl.engine.internal.recording.stored.StoredRecordings;
import io.github.pafl.engine.internal.run.Allowance;
import io.github.pafl.engine.internal.run.ExperimentRunner;
import io.github.pafl.engine.internal.run.JvmRunner;
import io.github.pafl.engine.internal.run.workspace.AgentDirectory;
import io.github.pafl.engine.internal.run.workspace.AgentSetup;
import io.github.pafl.engine.internal.warning.Warnings;
import io.github.pafl.maven.internal.memory.LastGreen;
import io.github.pafl.maven.internal.project.ModuleCode;
import io.github.pafl.maven.internal.project.Profiles;
import io.github.pafl.maven.internal.settings.Settings;
import io.github.pafl.maven.internal.surefire.InProcessJvm;
import io.github.pafl.maven.internal.surefire.ReportFiles;
import io.github.pafl.maven.internal.surefire.SurefireJvms;
import io.github.pafl.maven.internal.surefire.TestExecution;
import io.github.pafl.maven.internal.surefire.XmlReport;
import io.github.pafl.maven.internal.variant.CompiledSources;
import io.github.pafl.maven.internal.variant.MavenConfig;
import io.github.pafl.maven.internal.variant.ResolvedDependencies;
import io.github.pafl.maven.internal.variant.Variants;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import org.apache.maven.execution.MavenExecutionRequest;
import org.apache.maven.project.MavenProject;
import org.eclipse.aether.RepositorySystem;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * One execution of Surefire or Failsafe: gives it its agent, and hands what it leaves to the
 * engine.
 */
public final class WatchedExecution {
  private final BuildContext build;
  private final TestExecution execution;
  private final Settings settings;
  private final AgentSetup setup;
  private final RecordingStore store;
  private final ExecutionRecord record;
  private final ReportFiles reports;
  private final Instant started = Instant.now();

  private @Nullable AgentDirectory agent;

  public WatchedExecution(BuildContext build, TestExecution execution, Settings settings)
      throws IOException {
    this.build = build;
    this.execution = execution;
    this.settings = settings;
    MavenProject module = execution.module();
    Path target = Path.of(module.getBuild().getDirectory());
    ProjectCode code = ModuleCode.of(build.session, execution);
    setup =
        new AgentSetup(
            code.roots().stream()
                .map(root -> new AgentSetup.Root(root.location(), root.main(), root.compiled()))
                .toList(),
            settings.includes(),
            settings.excludes(),
            ModuleCode.relocatedIn(build.session, execution, code),
            target,
            settings.values());
    // The module's own classes and resources may have changed since its last execution.
    List<Path> own = List.of(execution.testClasses(), execution.mainClasses());
    build.workspace.forget(own);
    own.forEach(build.inputs::forget);
    Provenance provenance =
        new Provenance(
            started.truncatedTo(ChronoUnit.SECONDS),
            build.commit,
            settings.values(),
            TestInputs.of(build.session, execution, code, build.inputs),
            new TestCommand(
                build.session.getGoals().stream()
                    .filter(goal -> goal.matches("(.*:)?pafl(-maven-plugin)?(:.*)?:watch(@.*)?"))
                    .findFirst()
                    .orElse(""),
                execution.isFailsafe(),
                build.session.getAllProjects().size() > 1 ? module.getArtifactId() : "",
                Profiles.givenIn(build.session.getRequest()),
                propertiesOf(build.session.getRequest())));
    store =
        new RecordingStore(
            target,
            execution.name(),
            module.getBasedir().toPath(),
            build.workspace.cleanups()::isStopped);
    record =
        new ExecutionRecord(
            new ExecutionFacts(
                module.getArtifactId(), execution.forks(), execution.retries(), provenance),
            code,
            store,
            build.machine::secrets);
    reports = new ReportFiles(execution.reportsDirectory());
  }

  /** Adds the agent to the JVMs that the execution is about to fork. */
  public void arm() {
    build.noteStartOf(execution);
    if (!settings.values()) {
      LastGreen.forgetAll(build.root.buildDirectory());
    }
    if (execution.forks()) {
      try {
        agent = build.workspace.newAgent(setup);
        Map<String, String> environment = new HashMap<>(System.getenv());
        environment.putAll(execution.map("environmentVariables"));
        agent.inherit(environment);
        execution.appendJvmArguments(agent.options(execution.workingDirectory()));
      } catch (IOException e) {
        record.explain(
            Warnings.cannotWrite(StoredRecordings.directoryIn(setup.buildDirectory()), e));
      } catch (IllegalStateException e) {
        record.explain(
            Warnings.agentFailed(record.facts().module(), String.valueOf(e.getMessage())));
      }
    }
  }

  /**
   * Reads what the execution left.
   *
   * @param storeNow false to leave the last build's recording in place for the time being
   */
  public void collect(boolean storeNow) throws IOException {

    build.noteEndOfTests();
    execution.restoreConfiguration();
    List<JvmRun> jvms = agent == null ? List.of() : agent.runs();
    for (JvmRun jvm : jvms) {
      if (jvm.description() != null) {
        build.machine.add(jvm.description());
      }
    }
    record.observe(reportedTests(), jvms);
    if (execution.isPartial() && !record.tests().isEmpty()) {
      new EarlierRuns(List.of(record), build.inputs, record::warn)
          .reusable(
              recordingFile(),
              execution.module().getBasedir().toPath(),
              record.facts().provenance().inputs())
          .ifPresent(record::reuse);
    }
    if (storeNow) {
      record.save();
    }
    // Last, so that a file which cannot be deleted loses no result.
    if (agent != null) {
      agent.close();
    }
  }

  public boolean hasFailure() {
    return record.tests().stream().anyMatch(test -> test.result().verdict() == Outcome.FAILED);
  }

  public Settings settings() {
    return settings;
  }

  public TestExecution execution() {
    return execution;
  }

  public ExecutionRecord record() {
    return record;
  }

  /** The execution as the engine may run it again. */
  public TestSuite suite(RepositorySystem repositories) {
    Path module = execution.module().getBasedir().toPath();
    // While Failsafe's tests run again, the servers that the build has started are still writing.
    UndoScope undo =
        new UndoScope(
            (module.startsWith(build.root.directory()) ? build.root.directory() : module)
                .toString(),
            execution.isFailsafe() ? "" : setup.buildDirectory().toString(),
            started.toEpochMilli(),
            build.testsEnded().toEpochMilli());
    Allowance allowance = settings.rerun().allowance(undo);
    return new TestSuite(
        record,
        settings.rerun().depth(),
        test -> settings.rerun().permits(test, execution.isFailsafe()),
        () -> {
          ExperimentRunner runner =
              new JvmRunner(
                  build.workspace,
                  setup,
                  new SurefireJvms(
                      execution,
                      record::fork,
                      !record.hasTrouble(),
                      new InProcessJvm(build.session, repositories),
                      allowance,
                      build.machine.secrets()),
                  record::warn);
          Logger log = LoggerFactory.getLogger("pafl");
          return log.isDebugEnabled() ? new LoggedRunner(runner, log) : runner;
        },
        settings.rerun().disposable(),
        build
            .history(settings.changes())
            .map(
                history ->
                    new TestSuite.Changes(
                        history,
                        () ->
                            new Variants(
                                build.session,
                                execution,
                                build.compilations,
                                history,
                                build.machine,
                                allowance,
                                build.workspace,
                                setup,
                                record::warn)))
            .orElse(null),
        new CompiledSources(build.compilations, build.root.repository()),
        new ResolvedDependencies(build.session, repositories, execution));
  }

  /** Without those that Maven will read again by itself, from .mvn or from its own files. */
  private static List<String> propertiesOf(MavenExecutionRequest request) throws IOException {
    File root = request.getMultiModuleProjectDirectory();
    MavenConfig config =
        root == null
            ? MavenConfig.NONE
            : MavenConfig.read(root.toPath().resolve(".mvn/maven.config"));
    Properties given = request.getUserProperties();
    return given.stringPropertyNames().stream()
        .filter(name -> !name.matches("maven\\.((installation|user|project)\\..*|repo\\.central)"))
        .filter(name -> !config.defines(name, given.getProperty(name)))
        .sorted()
        .map(name -> name + "=" + given.getProperty(name))
        .toList();
  }

  Path recordingFile() {
    return store.file();
  }

  private List<JoinedTest> reportedTests() throws IOException {
    List<JoinedTest> entries = new ArrayList<>();
    String suffix = execution.reportNameSuffix();
    XmlReport xml = new XmlReport(suffix);
    for (Path file : reports.written()) {
      try {
        String testSet = ReportFiles.testSetOf(file, suffix);
        xml.read(file, record.durations())
            .forEach(result -> entries.add(new JoinedTest(result, testSet)));
      } catch (IOException e) {
        record.warn(Warnings.malformedXml(file, String.valueOf(e.getMessage())));
      }
    }
    return entries;
  }
}
