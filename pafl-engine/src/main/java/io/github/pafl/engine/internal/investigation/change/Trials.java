package io.github.pafl.engine.internal.investigation.change;

import io.github.pafl.agent.internal.journal.Outcome;
import io.github.pafl.engine.internal.change.ChangedFiles;
import io.github.pafl.engine.internal.change.Edit;
import io.github.pafl.engine.internal.change.FileChange;
import io.github.pafl.engine.internal.investigation.InCopy;
import io.github.pafl.engine.internal.investigation.InvestigationContext;
import io.github.pafl.engine.internal.investigation.VariantBuilder;
import io.github.pafl.engine.internal.investigation.VariantBuilds;
import io.github.pafl.engine.internal.protocol.Check;
import io.github.pafl.engine.internal.protocol.Condition;
import io.github.pafl.engine.internal.protocol.Patience;
import io.github.pafl.engine.internal.protocol.Protocol;
import io.github.pafl.engine.internal.run.TestCase;
import io.github.pafl.engine.internal.run.TestOutcome;
import io.github.pafl.engine.internal.warning.Warnings;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Turns sets of changed files into conditions for the protocol, and picks the tests to run. */
final class Trials {

  private static final int FEW_CLASSES = 3;
  private static final Duration JVM_START = Duration.ofSeconds(1);

  /** A pass, another pass, and the failure once more. */
  private static final int RUNS_TO_CONFIRM = 3;

  /** A search with its proof takes about so many runs. */
  static final int RUNS_OF_A_SEARCH = 8;

  private final List<TestCase> tests;
  private final VariantBuilder builder;
  private final InvestigationContext context;
  private final Protocol protocol;
  private final VariantBuilds builds;
  private final SignsOfChance chance;
  private final Set<TestCase> reproduced = new HashSet<>();
  private final Map<ChangedFiles, Set<Edit>> undone = new HashMap<>();

  /** The search shares one JVM among its runs, until that proves to be too unlike the build's. */
  private boolean shareJvm = true;

  private @Nullable InCopy firstRun;

  Trials(List<TestCase> tests, VariantBuilder builder, InvestigationContext context) {
    this.tests = tests;
    this.builder = builder;
    this.context = context;
    protocol = context.protocol();
    builds = new VariantBuilds(tests, builder, context, protocol.pace());
    chance = new SignsOfChance(context);
  }

  /** Whether even a proof must make do with the shared JVM. */
  boolean provesInSharedJvm() {
    return shareJvm && !hasTimeForNewJvms();
  }

  /** Gives each later run a new JVM, and tells whether that is a change. */
  boolean stopSharingJvm() {
    boolean shared = shareJvm;
    shareJvm = false;
    return shared;
  }

  private boolean hasTimeForNewJvms() {
    Duration run = context.execution().durations().longestStep().plus(JVM_START);
    return context.budget().hasRoomFor(run.multipliedBy(RUNS_OF_A_SEARCH));
  }

  /** The tests that fail in the unchanged copy as they did in the build. */
  List<TestCase> reproduced() {
    if (!reproduced.containsAll(tests)) {
      controlled(ChangedFiles.NONE);
    }
    return tests.stream().filter(reproduced::contains).toList();
  }

  /**
   * Runs a variant that compiles, and then the control. That one run then also shows that the
   * failure comes back after a pass.
   */
  void runBeforeControl(ChangedFiles files) {
    firstRun = conditionOf(files);
    protocol.run(tests, firstRun, Patience.BRIEF, true);
    controlled(files);
  }

  /** Gives the compiler's errors, or nothing if the variant compiles. */
  Optional<List<VariantBuilder.CompileError>> errorsOf(ChangedFiles files) {
    if (!builds.hasBuilt(files)) {
      protocol.pace().requireRoom(1);
      InCopy condition = conditionOf(files);
      // The control goes first, or it would take the place of a variant that was slow to build.
      if (condition.way() == VariantBuilder.Way.BUILD_TOOL && builds.hasBuiltAny()) {
        controlled(files);
      }
      builds.build(files, condition.way());
    }
    return builds.errorsOf(files);
  }

  boolean cannotUndo(Path file) {
    return builder.cannotUndo(file);
  }

  boolean isQuickToUndo(Edit edit) {
    return builder.isQuickToChange(edit.file().path());
  }

  boolean lastBuildWasQuick() {
    return builds.lastBuildWasQuick();
  }

  /** Whether the guard has left any run of the test without a verdict. */
  boolean wasRefused(TestCase test) {
    return context
        .seen()
        .of(test, each -> each instanceof InCopy && (shareJvm || !each.sharesJvm()))
        .stream()
        .anyMatch(TestOutcome::wasRefused);
  }

  /** Whether it has both passed and failed on one and the same code. */
  boolean isUnsteady(TestCase test) {
    return context.seen().isUnsteady(test, InCopy.class::isInstance);
  }

  /** A server of the user's that the test's JVM has used on a variant. */
  Optional<String> serverUsedBy(TestCase test) {
    return context.seen().of(test, InCopy.class::isInstance).stream()
        .map(outcome -> outcome.details().server)
        .filter(server -> !server.isEmpty())
        .findFirst();
  }

  /**
   * Whether the test has run without this edit, and perhaps without others, and has failed in the
   * same way.
   */
  boolean hasCleared(Edit edit, TestCase test) {
    return !isUnsteady(test)
        && serverUsedBy(test).isEmpty()
        && !cannotUndo(edit.file().path())
        && undone.entrySet().stream()
            .filter(
                variant -> variant.getValue().contains(edit) && builds.hasBuilt(variant.getKey()))
            .map(variant -> conditionOf(variant.getKey()))
            .filter(condition -> failureCounts(condition, test))
            .anyMatch(
                condition ->
                    context.seen().of(test, condition).stream()
                        .anyMatch(
                            outcome ->
                                outcome.reproduces(test)
                                    || protocol.judge(test, condition, outcome) == Outcome.FAILED));
  }

  /**
   * Nothing is compiled against swapped jars. After its first run, a shared JVM may hold what that
   * loaded, until a pass has shown that it does not.
   */
  private boolean failureCounts(InCopy condition, TestCase test) {
    return condition.way() != VariantBuilder.Way.OTHER_JARS
        && (!condition.sharesJvm() || condition.equals(firstRun) || (shareJvm && hasPassed(test)));
  }

  /** How a test ends on a variant. It runs unless that has been done. */
  private Outcome verdict(ChangedFiles files, TestCase test, Patience patience) {
    if (context.seen().of(test, conditionOf(files)).isEmpty()) {
      protocol.pace().requireRoom(1);
    }
    InCopy condition = controlled(files);
    boolean all =
        protocol.pace().runsAreQuick()
            || tests.stream().map(TestCase::testClass).distinct().count() <= FEW_CLASSES;
    List<TestCase> company =
        tests.stream().filter(other -> all || other.testClass().equals(test.testClass())).toList();
    return protocol.judge(test, condition, protocol.outcome(test, company, condition, patience));
  }

  /**
   * The same for code that worked. Its failure may clear the changes, and so must be a true one.
   */
  Outcome verdictOnOldCode(ChangedFiles files, TestCase test) {
    Outcome outcome = verdict(files, test, Patience.AMPLE);
    if (outcome == Outcome.PASSED || failureCounts(conditionOf(files), test)) {
      return outcome;
    }
    builds.insistOnBuildTool(files);
    shareJvm = false;
    return verdict(files, test, Patience.AMPLE);
  }

  boolean passes(ChangedFiles files, TestCase test) {
    return verdict(files, test, Patience.BRIEF) == Outcome.PASSED;
  }

  /**
   * Makes sure that undoing some edits makes a test pass.
   *
   * @param others the tests that have no cause yet, which the same edits may explain
   */
  Map<TestCase, Check> confirm(Search.Found found, TestCase test, Collection<TestCase> others) {
    if (!protocol.pace().runsAreQuick()) {
      List<String> places =
          found.blamed().stream().map(edit -> edit.place().shortName()).distinct().toList();
      context
          .console()
          .accept(
              "a test passed with the change at "
                  + Warnings.some(places)
                  + " undone. Making sure.");
    }
    InCopy condition = builds.conditionOf(FileChange.undoing(found.undone()), provesInSharedJvm());
    if (context.seen().of(test, condition).isEmpty()) {
      // The control then also shows that the failure comes back after a pass.
      protocol.run(tests, condition, Patience.NORMAL, true);
    }
    protocol.controlled(tests, condition);
    List<TestCase> steady =
        Stream.concat(Stream.of(test), others.stream().filter(other -> !isUnsteady(other)))
            .distinct()
            .toList();
    // Each run is like the control, since a test may end otherwise in other company.
    return protocol.confirm(
        steady, open -> tests, condition, condition.control(), chance.existIn(test));
  }

  void keepTimeToConfirm() {
    protocol.pace().requireRoom(RUNS_TO_CONFIRM);
  }

  /** A pass counts for nothing in a shared JVM where the unchanged code has passed too. */
  boolean hasPassed(TestCase test) {
    Predicate<Predicate<Condition>> passedUnder =
        which -> context.seen().of(test, which).stream().anyMatch(TestOutcome::passed);
    boolean misled = passedUnder.test(each -> each.sharesJvm() && each.isControl());
    return passedUnder.test(each -> each instanceof InCopy && !(misled && each.sharesJvm()));
  }

  /** Whether a second test has passed on every variant on which the first did. */
  boolean passedAlongWith(TestCase first, TestCase other) {
    return hasPassed(first)
        && context.seen().passedWherever(first, other, InCopy.class::isInstance);
  }

  VariantBuilds builds() {
    return builds;
  }

  /** The variant without some edits. */
  ChangedFiles undoing(Collection<Edit> edits) {
    ChangedFiles files = FileChange.undoing(edits);
    undone.putIfAbsent(files, Set.copyOf(edits));
    return files;
  }

  private InCopy conditionOf(ChangedFiles files) {
    return builds.conditionOf(files, shareJvm);
  }

  /** Gives a variant's condition, once its control has run. */
  private InCopy controlled(ChangedFiles files) {
    InCopy condition = conditionOf(files);
    List<TestCase> failing = protocol.controlled(tests, condition);
    if (condition.sharesJvm()
        && (hasTimeForNewJvms() ? failing.size() < tests.size() : failing.isEmpty())) {
      // Some libraries cannot start twice, or find the project only on the class path.
      shareJvm = false;
      return controlled(files);
    }
    reproduced.addAll(failing);
    for (TestCase test : condition.sharesJvm() ? List.<TestCase>of() : tests) {
      context.seen().of(test, condition.control()).stream()
          .filter(TestOutcome::passed)
          .forEach(pass -> context.reruns().putIfAbsent(test, pass));
    }
    return condition;
  }
}
