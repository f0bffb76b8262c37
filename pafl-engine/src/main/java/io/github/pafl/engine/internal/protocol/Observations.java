package io.github.pafl.engine.internal.protocol;

import io.github.pafl.engine.internal.run.Experiment;
import io.github.pafl.engine.internal.run.TestCase;
import io.github.pafl.engine.internal.run.TestOutcome;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BinaryOperator;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** How the failing tests of one execution have ended so far, under each condition. */
public final class Observations {
  private static final long MIN_STEPS = 2_000_000;
  private static final long MIN_MILLIS = 1_500;

  /** A run in the warm JVM has hung when it takes so many times the steps of one that ended. */
  private static final int STEP_LEEWAY = 20;

  private static final int TIME_LEEWAY = 5;

  /**
   * One run of a test.
   *
   * @param number grows with each run of the execution
   * @param allowed the time after which it would have counted as hung
   */
  record Run(TestOutcome outcome, int number, Duration allowed) {}

  private final Map<TestCase, Map<Condition, List<Run>>> runs = new HashMap<>();
  private final Map<List<TestCase>, Experiment.Limit> limits = new HashMap<>();
  private final Set<TestCase> answered = new HashSet<>();
  private final Map<String, Duration> startUps = new HashMap<>();
  private int count;
  private boolean jvmIsWaiting;

  /** Gives the outcomes in the order of their runs. */
  public List<TestOutcome> of(TestCase test, Condition condition) {
    return runsOf(test, condition).stream().map(Run::outcome).toList();
  }

  public List<TestOutcome> of(TestCase test, Predicate<Condition> which) {
    return conditionsOf(test).filter(which).flatMap(each -> of(test, each).stream()).toList();
  }

  /** Whether it has both passed and failed under one and the same of some conditions. */
  public boolean isUnsteady(TestCase test, Predicate<Condition> which) {
    return conditionsOf(test)
        .filter(which)
        .filter(each -> !each.sharesJvm())
        .anyMatch(each -> isUnsteady(of(test, each)));
  }

  /** Whether a second test has passed under each of some conditions under which the first did. */
  public boolean passedWherever(TestCase first, TestCase other, Predicate<Condition> which) {
    return conditionsOf(first)
        .filter(which)
        .filter(each -> of(first, each).stream().anyMatch(TestOutcome::passed))
        .allMatch(each -> of(other, each).stream().anyMatch(TestOutcome::passed));
  }

  private static boolean isUnsteady(List<TestOutcome> outcomes) {
    return turnsIn(outcomes.stream()) > 0
        || outcomes.stream().anyMatch(Observations::hasIrregularRepeats);
  }

  /**
   * Many tests end otherwise from their second run in one JVM on, for what the first has left
   * there, and one that flips a switch ends otherwise each time. Any other pattern is a sign of
   * chance.
   */
  private static boolean hasIrregularRepeats(TestOutcome first) {
    long turns = turnsIn(first.withRepeats());
    return turns > 1 && turns < first.repeats().stream().filter(TestOutcome::hasEnded).count();
  }

  /** How often a pass follows a failure, or a failure a pass. */
  private static long turnsIn(Stream<TestOutcome> outcomes) {
    List<Boolean> passes = outcomes.filter(TestOutcome::hasEnded).map(TestOutcome::passed).toList();
    return IntStream.range(1, passes.size())
        .filter(i -> !passes.get(i).equals(passes.get(i - 1)))
        .count();
  }

  /** Says that further runs could only add detail to what the user will be told of a test. */
  public void noteAnswered(TestCase test) {
    answered.add(test);
  }

  public boolean isAnswered(TestCase test) {
    return answered.contains(test) || test.result().failure().isExplained();
  }

  /**
   * How much longer than in the build these tests have needed in a new JVM, at least. There they
   * may have found a context that another class had started.
   */
  public Duration startUpOf(List<TestCase> tests) {
    return tests.stream()
        .map(test -> startUps.getOrDefault(test.testClass(), Duration.ZERO))
        .reduce(Duration.ZERO, BinaryOperator.maxBy(Comparator.naturalOrder()));
  }

  void learnStartUp(List<TestCase> tests, Duration extra) {
    tests.forEach(
        test ->
            startUps.merge(
                test.testClass(), extra, BinaryOperator.minBy(Comparator.naturalOrder())));
  }

  /** Whether the latest run has left a shared JVM for the next. */
  boolean jvmIsWaiting() {
    return jvmIsWaiting;
  }

  void noteJvmIsWaiting(boolean waiting) {
    jvmIsWaiting = waiting;
  }

  /** The number of the latest run. */
  int count() {
    return count;
  }

  List<Run> runsOf(TestCase test, Condition condition) {
    return runs.getOrDefault(test, Map.of()).getOrDefault(condition, List.of());
  }

  void add(TestCase test, Condition condition, TestOutcome outcome, Duration allowed) {
    runs.computeIfAbsent(test, key -> new LinkedHashMap<>())
        .computeIfAbsent(condition, key -> new ArrayList<>())
        .add(new Run(outcome, ++count, allowed));
  }

  /**
   * For a test that is about to get another try, since what seemed a hang may have been slowness.
   */
  void forgetCutShort(TestCase test, Condition condition) {
    runs.getOrDefault(test, Map.of())
        .getOrDefault(condition, new ArrayList<>())
        .removeIf(run -> run.outcome.wasCutShort());
  }

  /** When a run of these tests in the warm JVM counts as hung. */
  Experiment.Limit limitOf(List<TestCase> tests) {
    return limits.getOrDefault(tests, Experiment.Limit.NONE);
  }

  /** The latest time counts, since the first run has to start the JVM. */
  void learnLimit(List<TestCase> tests, TestOutcome ended, Duration took) {
    limits.merge(
        tests,
        new Experiment.Limit(
            Math.max(MIN_STEPS, STEP_LEEWAY * ended.details().steps),
            Math.max(MIN_MILLIS, TIME_LEEWAY * took.toMillis())),
        (old, latest) ->
            new Experiment.Limit(Math.max(old.steps(), latest.steps()), latest.millis()));
  }

  private Stream<Condition> conditionsOf(TestCase test) {
    return runs.getOrDefault(test, Map.of()).keySet().stream();
  }
}
