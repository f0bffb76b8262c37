package io.github.pafl.engine.internal.protocol;

import io.github.pafl.agent.internal.journal.Outcome;
import io.github.pafl.engine.internal.run.Budget;
import io.github.pafl.engine.internal.run.TestCase;
import io.github.pafl.engine.internal.run.TestOutcome;
import java.time.Duration;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Runs tests under two conditions, until luck can no longer explain that they end differently. */
final class Confirmation {
  /**
   * The highest chance that a flaky test may have of giving the runs that were seen. It lies below
   * one in a hundred, since several mixes of passes and failures get there.
   */
  static final double LUCK = 0.006;

  /** To change sides may take a build, so a side is kept until it has so many runs. */
  private static final int RUNS_OF_A_SIDE = 4;

  /**
   * Some chance is drawn once for each JVM, such as the order of {@code Set.of}, and no repeat
   * within a JVM shows it. So new JVMs go on for so long after the repeats have sufficed.
   */
  private static final Duration MORE_JVMS = Duration.ofSeconds(4);

  /** Those JVMs leave the time for so many runs, which the patch and the comparison need. */
  private static final int RUNS_LEFT_OVER = 6;

  private static final Duration MORE_JVMS_BY_DEFAULT = Duration.ofSeconds(2);

  private static final Duration MORE_JVMS_IN_DOUBT = Duration.ofSeconds(20);

  /**
   * The runs of one test under one condition.
   *
   * @param jvms how many of them were the first in their JVM
   * @param gain how many more the next JVM is likely to bring
   * @param objection why they do not all end as they should, or null if they do
   */
  private record Tally(int runs, int jvms, int gain, Check.@Nullable Standing objection) {}

  private final Protocol protocol;
  private final Observations seen;
  private final Condition passing;
  private final Condition failing;
  private final Set<TestCase> leftOut = new HashSet<>();
  private Condition side;

  /** Runs up to this number had a test in their company that has since been left out. */
  private int outdated;

  Confirmation(Protocol protocol, Observations seen, Condition passing, Condition failing) {
    this.protocol = protocol;
    this.seen = seen;
    this.passing = passing;
    this.failing = failing;
    side = passing;
  }

  /**
   * The chance of so many passes and failures, in their places, for the flaky test that is the
   * likeliest to give them.
   */
  static double luck(int passes, int failures) {
    double all = passes + failures;
    return all == 0 ? 1 : Math.pow(passes / all, passes) * Math.pow(failures / all, failures);
  }

  /** It ends early if the first of the tests is ruled out. See {@link Protocol#confirm}. */
  Map<TestCase, Check> run(
      List<TestCase> tests, UnaryOperator<List<TestCase>> company, boolean inDoubt) {
    Budget budget = protocol.pace().budget();
    Duration latest = protocol.pace().slowestRun();
    Duration spare =
        inDoubt ? MORE_JVMS_IN_DOUBT : budget.isDefault() ? MORE_JVMS_BY_DEFAULT : MORE_JVMS;
    try {
      while (isOpen(tests.get(0))) {
        List<TestCase> open = tests.stream().filter(this::isOpen).toList();
        List<TestCase> running = withoutRefused(company.apply(open));
        Optional<Condition> needed = nextSide(open, true);
        Optional<Condition> next =
            needed.isEmpty()
                    && !passing.sharesJvm()
                    && latest.compareTo(spare) <= 0
                    && budget.hasRoomFor(latest.multipliedBy(RUNS_LEFT_OVER))
                ? nextSide(open, false)
                : needed;
        if (next.isEmpty()) {
          break;
        }
        protocol.pace().requireRoom(latest);
        side = next.get();
        boolean repeat =
            needed.isPresent() && open.stream().anyMatch(test -> tally(test, side, true).gain > 1);
        Duration start = budget.spent();
        protocol.run(running, side, Patience.NORMAL, repeat);
        latest = budget.spent().minus(start);
        spare = needed.isPresent() ? spare : spare.minus(latest);
      }
    } catch (OutOfTimeException e) {
      // What has been seen so far may be enough for some of the tests.
    }
    Map<TestCase, Check> checks = new LinkedHashMap<>();
    tests.forEach(test -> checks.put(test, checkOf(test)));
    return checks;
  }

  /**
   * A refusal ends its JVM, so a later test may pass only for lack of what the refused one leaves.
   * Both sides therefore go on without it, and the failure must come back in that company too.
   */
  private List<TestCase> withoutRefused(List<TestCase> company) {
    for (TestCase test : company) {
      if (seen.of(test, passing).stream().anyMatch(TestOutcome::wasRefused) && leftOut.add(test)) {
        outdated = seen.count();
      }
    }
    return company.stream().filter(test -> !leftOut.contains(test)).toList();
  }

  /** A run that was cut short contradicts nothing, but the next would hardly get any further. */
  private boolean isOpen(TestCase test) {
    return objectionTo(test) == null
        && seen.of(test, each -> each.equals(passing) || each.equals(failing)).stream()
            .noneMatch(TestOutcome::wasCutShort);
  }

  private Check checkOf(TestCase test) {
    return new Check(
        Objects.requireNonNullElseGet(
            objectionTo(test),
            () ->
                nextSide(test, true).isEmpty()
                    ? Check.Standing.CHECKED
                    : Check.Standing.UNFINISHED),
        tally(test, passing, true).runs,
        tally(test, failing, true).runs);
  }

  private Check.@Nullable Standing objectionTo(TestCase test) {
    if (seen.isUnsteady(test, each -> each.equals(passing) || each.equals(failing))) {
      return Check.Standing.CONTRADICTED;
    }
    Check.Standing ofPassing = tally(test, passing, true).objection;
    return ofPassing != null ? ofPassing : tally(test, failing, true).objection;
  }

  private Optional<Condition> nextSide(List<TestCase> tests, boolean countRepeats) {
    return tests.stream().flatMap(test -> nextSide(test, countRepeats).stream()).findFirst();
  }

  /** The condition that the test needs another run under, or none if it has had enough. */
  private Optional<Condition> nextSide(TestCase test, boolean countRepeats) {
    Tally passed = tally(test, passing, countRepeats);
    Tally failed = tally(test, failing, countRepeats);
    // The search has chosen this condition for its first pass, which therefore proves nothing.
    int passes = passed.runs - 1;
    if (passed.jvms < 2) {
      return Optional.of(passing);
    } else if (luck(passes, failed.runs) <= LUCK) {
      return hasFailedSincePassing(test) ? Optional.empty() : Optional.of(failing);
    } else if ((side.equals(passing) ? passes : failed.runs) < RUNS_OF_A_SIDE) {
      return Optional.of(side);
    }
    return Optional.of(
        luck(passes + passed.gain, failed.runs) < luck(passes, failed.runs + failed.gain)
            ? passing
            : failing);
  }

  /**
   * Otherwise the test may have stopped failing by itself, as one does when midnight has passed.
   */
  private boolean hasFailedSincePassing(TestCase test) {
    int firstPass = seen.runsOf(test, passing).get(0).number();
    return seen.runsOf(test, failing).stream()
        .anyMatch(run -> run.number() > Math.max(firstPass, outdated));
  }

  /** Repeats count only for a test that has never ended otherwise in one. */
  private Tally tally(TestCase test, Condition condition, boolean countRepeats) {
    Outcome wanted = condition.equals(passing) ? Outcome.PASSED : Outcome.FAILED;
    Predicate<TestOutcome> agrees = outcome -> protocol.judge(test, condition, outcome) == wanted;
    List<TestOutcome> all =
        seen.of(test, condition).stream().filter(each -> !each.wasCutShort()).toList();
    List<TestOutcome> repeats =
        all.stream()
            .flatMap(first -> first.repeats().stream())
            .filter(each -> !each.wasCutShort())
            .toList();
    boolean repeatable = countRepeats && repeats.stream().allMatch(agrees);
    Check.Standing objection =
        all.stream().anyMatch(TestOutcome::wasRefused)
            ? Check.Standing.REFUSED
            : all.stream().allMatch(agrees) ? null : Check.Standing.CONTRADICTED;
    int jvms = (int) all.stream().filter(agrees).count();
    boolean gains = repeatable && (jvms < 2 || !repeats.isEmpty());
    return new Tally(
        jvms + (repeatable ? repeats.size() : 0),
        jvms,
        gains ? 1 + Protocol.REPEATS : 1,
        objection);
  }
}
