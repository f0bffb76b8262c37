package io.github.pafl.engine.internal.warning;

import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.Set;

/** The wording of warnings. Each names its cause, then its remedy. */
public final class Warnings {
  /** The code of each warning that the history which a search needs is missing. */
  private static final String STALE_RECORDING = "stale-recording";

  public static final String NO_SUCH_BASE = "no-such-base";

  /** Gaps in the evidence that are no fault of anything, and that a green build does not miss. */
  private static final Set<String> ONLY_WHEN_RED =
      Set.of(
          "parallel-tests",
          "no-fork",
          "no-line-numbers",
          "stale-classes",
          "source-missing",
          "approximate-coverage");

  private static final String REPORT_IT = " Please report this, with the output of mvn -X.";

  private static final String RERUN_SETTINGS =
      "see pafl.depth, pafl.rerunIncludes and pafl.rerunExcludes.";

  private Warnings() {}

  public static boolean mattersWhenGreen(Warning warning) {
    return !ONLY_WHEN_RED.contains(warning.code());
  }

  /** Whether it is reason enough for tests to have no coverage. */
  public static boolean explainsMissingTests(Warning warning) {
    return Set.of("agent-failed", "damaged-recording").contains(warning.code());
  }

  /** Whether it is reason enough for a test to have run no known line. */
  public static boolean explainsMissingLines(Warning warning) {
    return Set.of(
            "no-line-numbers",
            "stale-classes",
            "stale-recording",
            "class-not-instrumented",
            "method-too-large",
            "jvm-exited")
        .contains(warning.code());
  }

  /** Whether it is reason enough for tests to be missing from Surefire's XML. */
  public static boolean explainsMissingXml(Warning warning) {
    return Set.of("jvm-exited", "malformed-xml").contains(warning.code());
  }

  /** Whether a setting names what is not there, which is an error in the report goal. */
  public static boolean isAboutASetting(Warning warning) {
    return Set.of("no-such-failure", "unmatched-judgment").contains(warning.code());
  }

  /** One warning for several of one kind. */
  public static Warning summary(List<Warning> alike) {
    Warning first = alike.get(0);
    int others = alike.size() - 1;
    return others == 0
        ? first
        : new Warning(
            first.code(), first.text() + " (" + count(others, "more case") + " like this.)");
  }

  public static Warning unknownSetting(String name, Collection<String> known) {
    return new Warning(
        "unknown-setting",
        "<%s> is not a setting and was ignored. The settings are: %s."
            .formatted(name, String.join(", ", known)));
  }

  public static Warning cannotWrite(Path path, Throwable cause) {
    return new Warning(
        "cannot-write",
        "Could not write %s (%s). Check that the disk has room and that the directory is writable."
            .formatted(path, cause));
  }

  public static Warning internalError(String activity, Throwable cause) {
    String remedy =
        cause instanceof OutOfMemoryError
            ? " Give Maven more heap, for example with MAVEN_OPTS=-Xmx2g."
            : REPORT_IT;
    return new Warning("internal-error", "Failed while " + activity + " (" + cause + ")." + remedy);
  }

  public static Warning nothingRecorded(String module, int tests) {
    return new Warning(
        "nothing-recorded",
        ("No coverage was recorded for %s of %s: the agent did not start, its files were deleted,"
                + " or it does not know this version of Surefire. Check that nothing removes"
                + " target/pafl during the tests, and see the supported versions in the manual.")
            .formatted(count(tests, "test"), module));
  }

  public static Warning agentFailed(String module, String cause) {
    return new Warning(
        "agent-failed",
        "The agent failed in the test JVM of %s (%s), so coverage is missing.%s"
            .formatted(module, cause, REPORT_IT));
  }

  public static Warning otherRunner(String goal) {
    return new Warning(
        "other-runner",
        "The tests that %s runs are not watched, so nothing is ranked for them. Have Surefire or Failsafe run them, through JUnit or TestNG."
            .formatted(goal));
  }

  public static Warning damagedRecording(Path file, String cause) {
    return new Warning(
        "damaged-recording",
        ("The recording %s is damaged (%s), so coverage is missing. Check that the disk has room"
                + " and that nothing else writes there, then run the tests again.")
            .formatted(file, cause));
  }

  public static Warning malformedXml(Path file, String cause) {
    return new Warning(
        "malformed-xml",
        ("Could not read Surefire's report %s (%s), so its tests are not counted. Check that"
                + " nothing else writes there, then run the tests again.")
            .formatted(file, cause));
  }

  public static Warning jvmExited(String running, boolean coverageKept) {
    return new Warning(
        "jvm-exited",
        ("The test JVM exited, crashed or was timed out while %s was running. What was recorded"
                + " before is ranked%s. Look there for System.exit, exhausted memory, native code or an endless loop.")
            .formatted(running, coverageKept ? "" : ", but that test's own coverage is lost"));
  }

  public static Warning classNotInstrumented(List<String> classes, String cause) {
    return new Warning(
        "class-not-instrumented",
        ("Could not instrument %s (%s), so those lines are not ranked. Add the class to"
                + " <excludes> to silence this.")
            .formatted(some(classes), cause));
  }

  public static Warning classHidden(List<String> classes, String loader) {
    return new Warning(
        "class-not-instrumented",
        "Could not instrument %s in the class loader %s, which hides the agent, so what runs there is not ranked. Let it delegate io.github.pafl.*, with PowerMock by @PowerMockIgnore."
            .formatted(some(classes), loader));
  }

  public static Warning methodTooLarge(List<String> methods) {
    return new Warning(
        "method-too-large",
        ("With probes, %s would pass the JVM's limit of 64 KB, so those lines are not ranked."
                + " Split the method, or add its class to <excludes>.")
            .formatted(some(methods)));
  }

  public static Warning noLineNumbers(List<String> classes) {
    return new Warning(
        "no-line-numbers",
        ("There are no line numbers in %s, so those lines cannot be ranked. Compile with debug"
                + " information: remove -g:none and <debug>false</debug>, or add lines to"
                + " <debuglevel>.")
            .formatted(some(classes)));
  }

  public static Warning staleClasses(List<String> sources) {
    return new Warning(
        "stale-classes",
        ("The tests ran an installed jar that was not built from today's %s, so those lines are"
                + " not ranked. Add -am to build that module too, or install it again.")
            .formatted(some(sources)));
  }

  public static Warning sourceMissing(List<String> files) {
    return new Warning(
        "source-missing",
        ("Could not find the source of %s, so those lines are shown without their text. Add its"
                + " directory to the module's source roots.")
            .formatted(some(files)));
  }

  public static Warning noMainCode(List<String> tests) {
    return new Warning(
        "no-main-code",
        "No main code of this build was seen to run in the failing %s, so no line can be ranked for it. The cause may be in the test, a resource or a dependency, or in main code that runs no line, such as an annotation, a constant or a signature. Check <includes> and <excludes> too."
            .formatted(some(tests)));
  }

  public static Warning parallelTests(String module, int tests) {
    return new Warning(
        "parallel-tests",
        ("%s of %s ran in parallel within one JVM, where coverage cannot be told apart, and so"
                + " cannot count. Run them serially or in forks (forkCount), or let them run again: %s")
            .formatted(count(tests, "test"), module, RERUN_SETTINGS));
  }

  public static boolean isAboutParallelTests(Warning warning) {
    return warning.code().equals("parallel-tests");
  }

  public static Warning parallelShard(Path file) {
    return new Warning(
        "parallel-shard",
        "The tests of the shard %s ran in parallel within one JVM, where coverage cannot be told apart, so it is left out. Run them serially, or in forks (forkCount)."
            .formatted(file));
  }

  public static Warning noFork(String module, int tests) {
    return new Warning(
        "no-fork",
        ("%s of %s ran in Maven's own JVM (forkCount=0), which takes no agent, and so cannot"
                + " count. Set forkCount to 1, or let them run again: %s")
            .formatted(count(tests, "test"), module, RERUN_SETTINGS));
  }

  /** Whether the same build, run once more, may well do without it. */
  public static boolean mayBeGoneNextTime(Warning warning) {
    return Set.of(
            "internal-error",
            "interrupted",
            "cannot-write",
            "rerun-failed",
            "damaged-recording",
            "git-failed",
            NO_SUCH_BASE)
        .contains(warning.code());
  }

  /** Whether its text may have the names of tests, with their arguments. */
  public static boolean namesTests(Warning warning) {
    return Set.of(
            "not-reproduced",
            RerunWarnings.OUT_OF_TIME,
            "jvm-exited",
            "unmatched-tests",
            RefusalWarnings.CODE)
        .contains(warning.code());
  }

  /** In place of a stored warning whose text may hold values. */
  public static Warning withheld(Warning warning) {
    return new Warning(
        warning.code(),
        "A warning of the recorded run is left out, since it names tests and pafl.values is false. The manual explains its code.");
  }

  public static Warning partialTrace(List<String> tests) {
    return new Warning(
        "partial-trace",
        "%s ran too long to be recorded whole, so what went wrong is followed only through the end of the run. A shorter test that fails in the same way would show more."
            .formatted(some(tests)));
  }

  public static Warning damagedTrace(Path file, String cause) {
    return new Warning(
        "damaged-trace",
        "Could not read the trace %s (%s), so its tests are ranked by coverage alone. Run the tests again, and copy all of target/pafl if you copy a recording."
            .formatted(file, cause));
  }

  public static boolean isAboutStaleness(Warning warning) {
    return warning.code().equals(STALE_RECORDING);
  }

  public static Warning staleRecording(List<String> changed) {
    return new Warning(
        STALE_RECORDING,
        "Since the tests ran, %s changed, so the ranking is out of date and leaves out any lines there. Run the tests again."
            .formatted(some(changed)));
  }

  public static Warning noSuchFailure(List<String> failures) {
    return new Warning(
        "no-such-failure",
        "pafl.tests names none of the failing tests, which are %s. Spell it as Surefire's -Dtest, such as FareTest#bulk."
            .formatted(some(failures)));
  }

  public static Warning unmatchedJudgments(List<String> problems) {
    return new Warning("unmatched-judgment", String.join(" ", problems));
  }

  public static Warning searchCutShort() {
    return new Warning(
        "diagnosis-cut-short",
        "The search for several faults was cut short, so a likelier combination may be missing. Explain fewer failures at a time with pafl.tests.");
  }

  public static Warning approximateCoverage() {
    return new Warning(
        "approximate-coverage",
        "JaCoCo's coverage misses lines that throw, and the lines that lead up to them, so a fault there may rank too low or not at all. Record with this plugin for exact lines.");
  }

  public static Warning unmatchedTests(List<String> tests) {
    return new Warning(
        "unmatched-tests",
        "Could not pair a session with a verdict for %s, which therefore cannot count. Give each invocation one session, with the id Class#method."
            .formatted(some(tests)));
  }

  /** "1 test" or "2 tests". */
  public static String count(int number, String noun) {
    return number + " " + noun + (number == 1 ? "" : "s");
  }

  /** The first few names, and how many more there are. */
  public static String some(List<String> names) {
    int shown = Math.min(names.size(), 3);
    String rest = names.size() > shown ? " and " + (names.size() - shown) + " more" : "";
    return String.join(", ", names.subList(0, shown)) + rest;
  }
}
