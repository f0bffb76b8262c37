package io.github.pafl.maven.internal.collect;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import io.github.pafl.agent.internal.journal.JvmDescription;
import io.github.pafl.agent.internal.journal.UndoScope;
import io.github.pafl.maven.internal.attribution.JvmRun;
import io.github.pafl.maven.internal.project.CodeRoot;
import io.github.pafl.maven.internal.project.ProjectCode;
import io.github.pafl.maven.internal.recording.CodeLine;
import io.github.pafl.maven.internal.recording.Experiments;
import io.github.pafl.maven.internal.recording.Failure;
import io.github.pafl.maven.internal.recording.Provenance;
import io.github.pafl.maven.internal.recording.Recording;
import io.github.pafl.maven.internal.recording.RecordingWriter;
import io.github.pafl.maven.internal.recording.Redaction;
import io.github.pafl.maven.internal.recording.SourceFile;
import io.github.pafl.maven.internal.recording.StackTrace;
import io.github.pafl.maven.internal.recording.StoredTrace;
import io.github.pafl.maven.internal.recording.TestResult;
import io.github.pafl.maven.internal.recording.Verdict;
import io.github.pafl.maven.internal.settings.Settings;
import io.github.pafl.maven.internal.stored.StoredRecordings;
import io.github.pafl.maven.internal.structure.ClassFileNames;
import io.github.pafl.maven.internal.structure.ClassPath;
import io.github.pafl.maven.internal.surefire.ReportFiles;
import io.github.pafl.maven.internal.surefire.TestExecution;
import io.github.pafl.maven.internal.surefire.XmlReport;
import io.github.pafl.maven.internal.warning.Warning;
import io.github.pafl.maven.internal.warning.Warnings;
import io.github.pafl.maven.internal.workspace.AgentDirectory;
import io.github.pafl.maven.internal.workspace.AgentSetup;
import io.github.pafl.maven.internal.workspace.Cleanups;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.maven.project.MavenProject;
import org.jspecify.annotations.Nullable;

/** One test execution, from arming its agent to writing its recording. */
public final class WatchedExecution {
  private final TestExecution execution;
  private final Settings settings;
  private final ProjectCode code;
  private final CodeTable table;
  private final ClassPath classes;
  private final Path directory;
  private final BuildContext build;
  private final AgentSetup setup;
  private final Redaction redaction;
  private final List<Provenance.Input> inputs;
  private final Instant started = Instant.now();
  private Instant ended = started;
  private @Nullable AgentDirectory agent;
  private final ReportFiles reports;
  private final TraceFiles traceFiles;
  private final List<Warning> warnings = new ArrayList<>();
  private List<JoinedTest> tests = new ArrayList<>();
  private final Map<Integer, JvmDescription> forks = new HashMap<>();
  private final Map<String, Boolean> testClasses = new HashMap<>();
  private List<TestResult> reused = List.of();
  private boolean gapExplained;
  private final FailureFlows flows;

  public WatchedExecution(BuildContext build, TestExecution execution, Settings settings)
      throws IOException {
    this.execution = execution;
    this.settings = settings;
    MavenProject module = execution.module();
    this.build = build;
    code = ProjectCode.of(build.session, execution);
    table = new CodeTable(code);
    List<Path> roots = code.roots().stream().map(CodeRoot::location).toList();
    classes = new ClassPath(roots);
    flows = new FailureFlows(classes);
    redaction = new Redaction(new ClassFileNames(roots));
    directory = StoredRecordings.directoryOf(module);
    setup =
        new AgentSetup(
            code.roots().stream()
                .map(root -> new AgentSetup.Root(root.location(), root.main(), root.compiled()))
                .toList(),
            settings.includes(),
            settings.excludes(),
            Path.of(module.getBuild().getDirectory()),
            settings.values());
    List<Path> own = List.of(execution.testClasses(), execution.mainClasses());
    build.workspace.forget(own);
    own.forEach(build.inputs::forget);
    inputs = TestInputs.of(build.session, execution, code, build.inputs);
    reports = new ReportFiles(execution.reportsDirectory());
    traceFiles = new TraceFiles(directory, execution.name());
  }

  /** Adds the agent to the JVMs that the execution is about to fork. */
  public void arm() {
    if (execution.forks()) {
      try {
        agent = newAgent();
        execution.appendJvmArgument(
            agent.options(execution.workingDirectory()).stream()
                .map(option -> '"' + option + '"')
                .collect(joining(" ")));
      } catch (IOException e) {
        explain(Warnings.cannotWrite(directory, e));
      } catch (IllegalStateException e) {
        explain(Warnings.agentFailed(moduleName(), String.valueOf(e.getMessage())));
      }
    }
  }

  /** Reads what the execution left, and stores it unless it ran no tests. */
  public void collect() throws IOException {
    ended = Instant.now();
    execution.restoreConfiguration();
    List<Path> files = reports.written();
    List<JoinedTest> entries = new ArrayList<>();
    for (Path file : files) {
      try {
        String suffix = execution.reportNameSuffix();
        String testSet = ReportFiles.testSetOf(file, suffix);
        XmlReport.read(file, suffix)
            .forEach(result -> entries.add(new JoinedTest(result, testSet)));
      } catch (IOException e) {
        warnings.add(Warnings.malformedXml(file, String.valueOf(e.getMessage())));
      }
    }
    List<JvmRun> jvms = agent == null ? List.of() : agent.runs();
    if (agent != null) {
      agent.close();
    }
    List<Observation> observations = new ArrayList<>();
    for (int fork = 1; fork <= jvms.size(); fork++) {
      JvmRun jvm = jvms.get(fork - 1);
      observations.addAll(Observation.of(jvm, fork, table));
      if (jvm.description() != null) {
        forks.put(fork, jvm.description());
      }
    }
    tests = VerdictJoin.join(entries, observations, execution.retries());
    tests.replaceAll(test -> test.identified(this::isTestClass));
    tests.replaceAll(
        test ->
            test.with(
                settings.values() ? withTestSources(test.result()) : redaction.of(test.result())));

    warnings.addAll(Gaps.ofJvms(moduleName(), jvms, tests));
    gapExplained |= warnings.stream().anyMatch(Warnings::explainsMissingTests);
    if (jvms.stream().anyMatch(run -> Gaps.outlivedJournal(run, tests))) {
      tests.removeIf(test -> test.result().verdict() == Verdict.INTERRUPTED);
    }

    if (!tests.isEmpty()) {
      traceFiles.deleteAll();
    }
    if (execution.isPartial() && !tests.isEmpty()) {
      EarlierRuns.reusable(
              recordingFile(),
              execution.module(),
              List.of(this),
              earlier -> build.inputs.areUnchanged(earlier, inputs),
              warnings)
          .ifPresent(
              earlier -> reused = table.adopt(settings.values() ? earlier : redaction.of(earlier)));
    }
    save();
  }

  public Settings settings() {
    return settings;
  }

  public TestExecution execution() {
    return execution;
  }

  public ProjectCode code() {
    return code;
  }

  /** A directory for the agent of one more JVM. */
  public AgentDirectory newAgent() throws IOException {
    return build.workspace.newAgent(setup);
  }

  public Cleanups cleanups() {
    return build.workspace.cleanups();
  }

  /** What a re-run must put back. */
  public UndoScope undoScope() {
    Path module = execution.module().getBasedir().toPath();
    // While Failsafe's tests run again, the servers that the build has started are still writing.
    return new UndoScope(
        (module.startsWith(build.root.directory()) ? build.root.directory() : module).toString(),
        execution.isFailsafe() ? "" : setup.buildDirectory().toString(),
        started.toEpochMilli(),
        ended.toEpochMilli());
  }

  List<Provenance.Input> inputs() {
    return inputs;
  }

  public List<JoinedTest> tests() {
    return tests;
  }

  /** Tells the name of a test class from a name for display. */
  public boolean isTestClass(String name) {
    return testClasses.computeIfAbsent(
        name,
        n -> new File(execution.testClasses().toFile(), n.replace('.', '/') + ".class").isFile());
  }

  public boolean hasFailure() {
    return tests.stream().anyMatch(test -> test.result().verdict() == Verdict.FAILED);
  }

  /** Known for a fork whose tests failed or ran in parallel. */
  public Optional<JvmDescription> jvm(int fork) {
    return Optional.ofNullable(forks.get(fork));
  }

  /** Whether the test lacks coverage for a reason that a serial run in a fork would remove. */
  public boolean canRecordAgain(JoinedTest test) {
    return test.result().lacksCoverage() && (test.ranInParallel() || !execution.forks());
  }

  /** Takes in the classes of a later JVM, and returns its runs. */
  public List<Observation> observe(JvmRun later) {
    warnings.addAll(Gaps.ofClasses(List.of(later)));
    return Observation.of(later, 0, table);
  }

  public void recordedAgain(int test, Observation observation) {
    JoinedTest seen = tests.get(test).seenIn(observation);
    tests.set(
        test, settings.values() ? seen : seen.with(redaction.of(seen.result().with(seen.id()))));
  }

  /**
   * Stores a trace.
   *
   * @param failures for the index of each test in it, that of its failure in the file
   * @param testCode the names of the source files of the test code that it has
   */
  public void traced(Path file, Map<Integer, Integer> failures, List<String> testCode)
      throws IOException {
    Path stored = traceFiles.keep(file);
    long checksum = StoredTrace.checksumOf(stored);
    failures.forEach(
        (index, failure) -> {
          TestResult test = tests.get(index).result();
          Stream<String> names =
              Stream.concat(
                  test.failure().testSources().stream().map(SourceFile::name), testCode.stream());
          List<SourceFile> sources = settings.values() ? code.testSources(names) : List.of();
          tests.set(
              index,
              tests
                  .get(index)
                  .with(
                      test.with(
                          test.failure()
                              .with(sources, new StoredTrace(stored, checksum, failure, null)))));
        });
  }

  /** Keeps what experiments found with a failure's trace. */
  public void experimented(int index, Experiments found) {
    TestResult test = tests.get(index).result();
    Failure failure = test.failure();
    TestResult changed =
        test.with(
            failure.with(failure.testSources(), requireNonNull(failure.traced()).with(found)));
    tests.set(
        index,
        tests
            .get(index)
            .with(settings.values() ? changed : redaction.of(changed.with(tests.get(index).id()))));
  }

  private TestResult withTestSources(TestResult test) {
    if (test.verdict() != Verdict.FAILED) {
      return test;
    }
    Stream<String> names =
        StackTrace.parse(test.failure().trace()).frames().stream()
            .filter(frame -> isTestClass(frame.className()))
            .map(StackTrace.Frame::sourceName);
    return test.with(test.failure().with(code.testSources(names), null));
  }

  public Recording recording() {
    List<TestResult> results =
        Stream.concat(tests.stream().map(JoinedTest::result), reused.stream()).toList();
    for (TestResult result : results) {
      if (result.coverage() == null && result.verdict() == Verdict.FAILED) {
        table.addLinesOf(StackTrace.parse(result.failure().trace()));
      }
    }
    List<Warning> all = new ArrayList<>(warnings);
    all.addAll(table.warnings());
    missingCoverage().ifPresent(all::add);
    List<CodeLine> lines = table.lines();
    if (!settings.values()) {
      all.replaceAll(Redaction::of);
    }
    return new Recording(
        lines,
        table.classes(),
        results,
        all,
        flows.of(results, lines),
        new Provenance(
            started.truncatedTo(ChronoUnit.SECONDS), build.commit, settings.values(), inputs));
  }

  /** The class files of the project, as its tests saw them. */
  public ClassPath classes() {
    return classes;
  }

  private Optional<Warning> missingCoverage() {
    List<JoinedTest> missing = tests.stream().filter(t -> t.result().lacksCoverage()).toList();
    if (missing.isEmpty() || gapExplained) {
      return Optional.empty();
    }
    if (!execution.forks()) {
      return Optional.of(Warnings.noFork(moduleName(), missing.size()));
    }
    return Optional.of(
        missing.stream().anyMatch(JoinedTest::ranInParallel)
            ? Warnings.parallelTests(moduleName(), missing.size())
            : Warnings.nothingRecorded(moduleName(), missing.size()));
  }

  /** Stores the recording as it now is. */
  public void save() {
    if (tests.isEmpty()) {
      return;
    }
    Path file = recordingFile();
    try {
      Files.createDirectories(directory);
      RecordingWriter.write(recording(), file, execution.module().getBasedir().toPath());
    } catch (IOException e) {
      if (!gapExplained) {
        warnings.add(Warnings.cannotWrite(file, e));
      }
    }
  }

  public void warn(Warning warning) {
    warnings.add(warning);
  }

  /** Adds a warning that accounts for the tests that have no coverage. */
  public void explain(Warning warning) {
    warnings.add(warning);
    gapExplained = true;
  }

  Path recordingFile() {
    return directory.resolve(execution.name() + RecordingWriter.SUFFIX);
  }

  private String moduleName() {
    return execution.module().getArtifactId();
  }
}
