package io.github.pafl.engine.internal.recording.execution;

import static java.util.Objects.requireNonNull;

import io.github.pafl.agent.internal.journal.JvmDescription;
import io.github.pafl.agent.internal.journal.Outcome;
import io.github.pafl.agent.internal.journal.TraceReader;
import io.github.pafl.agent.internal.secrets.SecretNames;
import io.github.pafl.agent.internal.secrets.Secrets;
import io.github.pafl.engine.internal.method.spectrum.IndexSet;
import io.github.pafl.engine.internal.recording.CodeLine;
import io.github.pafl.engine.internal.recording.Coverage;
import io.github.pafl.engine.internal.recording.Finding;
import io.github.pafl.engine.internal.recording.Position;
import io.github.pafl.engine.internal.recording.Recording;
import io.github.pafl.engine.internal.recording.Redaction;
import io.github.pafl.engine.internal.recording.SecretHiding;
import io.github.pafl.engine.internal.recording.SourceFile;
import io.github.pafl.engine.internal.recording.StackTrace;
import io.github.pafl.engine.internal.recording.TestCommand;
import io.github.pafl.engine.internal.recording.TestResult;
import io.github.pafl.engine.internal.recording.attribution.JvmRun;
import io.github.pafl.engine.internal.recording.attribution.TestRun;
import io.github.pafl.engine.internal.recording.code.ClassFileNames;
import io.github.pafl.engine.internal.recording.code.ProjectCode;
import io.github.pafl.engine.internal.warning.RerunWarnings;
import io.github.pafl.engine.internal.warning.Warning;
import io.github.pafl.engine.internal.warning.Warnings;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** All that is known of one execution of tests. Re-runs add to it, and it gives the recording. */
public final class ExecutionRecord {
  private final ExecutionFacts facts;
  private final ProjectCode code;
  private final RecordingStore store;
  private final Supplier<Secrets> secrets;
  private final CodeTable table;
  private final FailureFlows flows;
  private final Redaction redaction;
  private final Durations durations = new Durations();
  private final List<Warning> warnings = new ArrayList<>();
  private final Map<Integer, JvmDescription> forks = new HashMap<>();
  private final IdentityHashMap<JvmRun, Function<IndexSet, Coverage>> laterJvms =
      new IdentityHashMap<>();
  private final Map<Path, List<String>> testCodeOfTraces = new HashMap<>();
  private List<JoinedTest> tests = new ArrayList<>();
  private List<TestResult> reused = List.of();
  private boolean gapExplained;
  private boolean offersLongerBudget;
  private boolean changed;

  /** The secrets are the whole build's, and are asked for only at need. */
  public ExecutionRecord(
      ExecutionFacts facts, ProjectCode code, RecordingStore store, Supplier<Secrets> secrets) {
    this.secrets = secrets;
    this.facts = facts;
    this.code = code;
    this.store = store;
    table = new CodeTable(code);
    flows = new FailureFlows(code.classes());
    redaction = new Redaction(new ClassFileNames(code.classes()));
  }

  /** Takes the verdicts that the test runner reported, and what each of its forks recorded. */
  public void observe(List<JoinedTest> reported, List<JvmRun> jvms) {
    List<Observation> observations = new ArrayList<>();
    for (int fork = 1; fork <= jvms.size(); fork++) {
      JvmRun jvm = jvms.get(fork - 1);
      observations.addAll(Observation.of(jvm, fork, table));
      if (jvm.description() != null) {
        forks.put(fork, jvm.description());
      }
    }
    tests = VerdictJoin.join(reported, observations, facts.retries());
    tests.replaceAll(test -> test.identified(code::isTestClass));
    // The arguments of a passing invocation matter only beside those of a failing one.
    Set<List<String>> failed =
        tests.stream()
            .filter(test -> test.result().verdict() == Outcome.FAILED)
            .map(JoinedTest::method)
            .collect(Collectors.toSet());
    tests.replaceAll(
        test ->
            asStored(
                failed.contains(test.method()) ? test.withArguments(secrets) : test, List.of()));
    warnings.addAll(Gaps.ofJvms(facts.module(), jvms, tests));
    gapExplained |= warnings.stream().anyMatch(Warnings::explainsMissingTests);
    if (jvms.stream().anyMatch(run -> Gaps.outlivedJournal(run, tests))) {
      tests.removeIf(test -> test.result().verdict() == Outcome.INTERRUPTED);
    }
    changed = true;
  }

  /** Takes in the passing tests of an earlier run that still hold. */
  public void reuse(Recording earlier) {
    reused = table.adopt(facts.provenance().withValues() ? earlier : redaction.of(earlier));
  }

  public ExecutionFacts facts() {
    return facts;
  }

  public Secrets secrets() {
    return secrets.get();
  }

  /** Whoever reads the test runner's reports fills it. */
  public Durations durations() {
    return durations;
  }

  public ProjectCode code() {
    return code;
  }

  public List<JoinedTest> tests() {
    return Collections.unmodifiableList(tests);
  }

  /** Whether a test failed, or was still running when its JVM ended. */
  public boolean hasTrouble() {
    return tests.stream()
        .map(test -> test.result().verdict())
        .anyMatch(verdict -> verdict == Outcome.FAILED || verdict == Outcome.INTERRUPTED);
  }

  /** Known for a fork whose tests failed or ran in parallel. */
  public Optional<JvmDescription> fork(int number) {
    return Optional.ofNullable(forks.get(number));
  }

  /** Whether the test lacks coverage for a reason that a serial run in a fork would remove. */
  public boolean canRecordAgain(JoinedTest test) {
    return test.result().lacksCoverage() && (test.ranInParallel() || !facts.forks());
  }

  /** Gives a test the coverage that it had in a later JVM. */
  public void recordedAgain(int index, JvmRun jvm, TestRun run) {
    if (!laterJvms.containsKey(jvm)) {
      warnings.addAll(Gaps.ofClasses(List.of(jvm)));
      laterJvms.put(jvm, table.add(jvm.classes()));
    }
    Coverage coverage = laterJvms.get(jvm).apply(requireNonNull(run.probes()));
    tests.set(
        index,
        asStored(
            tests.get(index).seenIn(new Observation(run, coverage, Position.UNKNOWN)), List.of()));
  }

  /** Adds findings to a failure, and keeps the traces that they bring. */
  public void add(int index, List<Finding> findings) throws IOException {
    changed |= !findings.isEmpty();
    JoinedTest test = tests.get(index);
    List<Finding> all = new ArrayList<>(test.result().failure().findings());
    List<String> testCode = new ArrayList<>();
    for (Finding finding : findings) {
      if (finding instanceof Finding.Traced traced) {
        all.add(Finding.of(store.keep(traced.trace())));
        testCode.addAll(testCodeOf(traced.trace().file()));
      } else if (finding instanceof Finding.Passing passing) {
        all.add(new Finding.Passing(store.keep(passing.trace()), passing.firstDifference()));
      } else {
        all.add(finding);
      }
    }
    tests.set(
        index,
        asStored(
            test.with(test.result().with(test.result().failure().withFindings(all))), testCode));
  }

  /** Takes back all findings, for investigations that are about to start afresh. */
  public void forgetFindings() {
    tests.replaceAll(
        test ->
            test.result().failure().findings().isEmpty()
                ? test
                : test.with(test.result().with(test.result().failure().withFindings(List.of()))));
  }

  /** Joins the warnings about lack of time into one, with the one command that mends them all. */
  public void offerLongerBudget(long seconds) {
    List<Warning> late =
        warnings.stream()
            .filter(warning -> warning.code().equals(RerunWarnings.OUT_OF_TIME))
            .toList();
    TestCommand command =
        late.isEmpty() ? null : facts.provenance().keeping(this::mayShow).command();
    if (command != null && !offersLongerBudget) {
      offersLongerBudget = true;
      int place = warnings.indexOf(late.get(0));
      warnings.removeAll(late);
      warnings.add(
          place, RerunWarnings.withCommand(late, command.again("pafl.budget", "" + seconds)));
    }
  }

  /**
   * A text that is the same for two executions only if the same tests ended alike on the same code.
   */
  public String codeAndOutcomes() {
    return List.of(
            facts.provenance().inputs(),
            table.classes(),
            table.lines().stream().map(CodeLine::file).distinct().toList(),
            tests.stream()
                .map(
                    test ->
                        test.result().verdict() == Outcome.PASSED
                            ? ""
                            : List.of(
                                test.id(),
                                test.result().verdict(),
                                test.messages(),
                                test.result().failure().trace()))
                .toList())
        .toString();
  }

  public void warn(Warning warning) {
    warnings.add(warning);
    changed = true;
  }

  /**
   * A signal has ended its re-runs. That, and not what they then seemed to show, is what the user
   * must hear.
   */
  public void interrupted() {
    if (hasTrouble()) {
      warnings.removeIf(
          warning ->
              warning.code().matches(RerunWarnings.OUT_OF_TIME + "|not-reproduced|rerun-failed"));
      warnings.add(RerunWarnings.interrupted());
      save();
    }
  }

  /** Adds a warning that accounts for the tests that have no coverage. */
  public void explain(Warning warning) {
    warnings.add(warning);
    gapExplained = true;
  }

  /** Says that a cause, or a later warning, will account for the tests that have no coverage. */
  public void explainElsewhere() {
    gapExplained = true;
  }

  /** With any secrets still in its failures. */
  public Recording recording() {
    List<TestResult> results =
        Stream.concat(tests.stream().map(JoinedTest::result), reused.stream()).toList();
    for (TestResult result : results) {
      if (result.coverage() == null && result.verdict() == Outcome.FAILED) {
        table.addLinesOf(result.failure().stack());
      }
    }
    List<Warning> all = new ArrayList<>(warnings);
    all.addAll(table.warnings());
    if (!gapExplained) {
      Gaps.ofCoverage(facts, tests).ifPresent(all::add);
    }
    if (!facts.provenance().withValues()) {
      all.replaceAll(Redaction::of);
    }
    List<CodeLine> lines = table.lines();
    return new Recording(
        lines,
        table.classes(),
        results,
        all,
        flows.of(results, lines),
        facts.provenance().keeping(this::mayShow));
  }

  /** Only a red build needs the user's properties, so a green one need not look for secrets. */
  private boolean mayShow(String property) {
    return facts.provenance().withValues()
        && hasTrouble()
        && SecretNames.of(property.split("=", 2)[0]) == SecretNames.Strength.NONE
        && secrets().hide(property).equals(property);
  }

  /** Whether the last build's recording or traces have been replaced. */
  public boolean isStored() {
    return store.isTouched();
  }

  /** Stores it if it has new findings or warnings. */
  public void saveIfChanged() {
    if (changed) {
      save();
    }
  }

  /** Stores the recording as it now is, unless it has no tests. */
  public void save() {
    changed = false;
    try {
      if (!tests.isEmpty()) {
        store.write(SecretHiding.of(recording(), secrets));
      }
    } catch (IOException e) {
      if (!gapExplained) {
        warnings.add(Warnings.cannotWrite(store.file(), e));
      }
    }
  }

  /** Without its values, or else with the files of test code that a report may show. */
  private JoinedTest asStored(JoinedTest test, List<String> moreTestCode) {
    TestResult result = test.result();
    if (!facts.provenance().withValues()) {
      return test.with(redaction.of(result.with(test.id())));
    }
    if (result.verdict() != Outcome.FAILED) {
      return test;
    }
    Stream<String> names =
        Stream.of(
                result.failure().testSources().stream().map(SourceFile::name),
                result.failure().stack().frames().stream()
                    .filter(frame -> code.isTestClass(frame.className()))
                    .map(StackTrace.Frame::sourceName),
                moreTestCode.stream())
            .flatMap(each -> each);
    return test.with(result.with(result.failure().withSources(code.testSources(names))));
  }

  private List<String> testCodeOf(Path trace) throws IOException {
    if (!testCodeOfTraces.containsKey(trace)) {
      try (TraceReader reader = new TraceReader(trace.toFile())) {
        testCodeOfTraces.put(
            trace,
            reader.sites().stream()
                .filter(site -> !site.code.main)
                .map(site -> site.code.source)
                .distinct()
                .toList());
      }
    }
    return requireNonNull(testCodeOfTraces.get(trace));
  }
}
