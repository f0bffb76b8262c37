package io.github.pafl.agent.internal.trial;

import static java.util.Objects.requireNonNull;

import io.github.pafl.agent.internal.journal.Experiment;
import io.github.pafl.agent.internal.journal.ExperimentResult;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The calls that are woven into the project's classes for experiments. */
public final class Trials {
  private static final Map<String, Integer> NUMBERS = new HashMap<>();
  private static final List<String> PLACES = new ArrayList<>();

  private static volatile @Nullable Trial current;

  private Trials() {}

  /** Ends the trial before, whose threads then stop at their next step. */
  public static void begin(@Nullable Trial trial) {
    current = trial;
  }

  public static synchronized int numberOf(String place) {
    if (NUMBERS.putIfAbsent(place, PLACES.size()) == null) {
      PLACES.add(place);
    }
    return requireNonNull(NUMBERS.get(place));
  }

  static synchronized String placeOf(int number) {
    return PLACES.get(number);
  }

  /** A method starts or a loop turns. The class is null if it is too old to name itself. */
  public static void step(@Nullable Class<?> owner) {
    trialOf(owner).step();
  }

  /**
   * Tells a branch whether to jump.
   *
   * @param relation the offset of its opcode from {@code IFEQ} or {@code IF_ICMPEQ}
   */
  public static boolean jumps(
      int left, int right, int relation, int place, @Nullable Class<?> owner) {
    boolean holds = relation < 2 ? left == right : relation < 4 ? left < right : left > right;
    return (holds == (relation % 2 == 0)) == (forceAt(place, owner) == null);
  }

  public static boolean jumps(
      @Nullable Object left,
      @Nullable Object right,
      int relation,
      int place,
      @Nullable Class<?> owner) {
    return ((left == right) == (relation == 0)) == (forceAt(place, owner) == null);
  }

  /** Tells a switch its key. */
  public static int switches(int key, int place, @Nullable Class<?> owner) {
    Experiment.Force force = forceAt(place, owner);
    return force == null ? key : force.key;
  }

  /** A test is about to call an assertion. */
  public static void checks(int place, @Nullable Class<?> owner) {
    trialOf(owner).check(place);
  }

  /** A method with assertions starts. */
  public static void hasChecks(@Nullable Class<?> owner) {
    trialOf(owner).hasChecks = true;
  }

  /** Gives what to hand over in place of a value. */
  public static @Nullable Object input(
      @Nullable Object value, int place, @Nullable Class<?> owner) {
    return trialOf(owner).input(value, place);
  }

  public static int input(int value, int place, @Nullable Class<?> owner) {
    return (Integer) requireNonNull(trialOf(owner).input(value, place));
  }

  public static long input(long value, int place, @Nullable Class<?> owner) {
    return (Long) requireNonNull(trialOf(owner).input(value, place));
  }

  public static double input(double value, int place, @Nullable Class<?> owner) {
    return (Double) requireNonNull(trialOf(owner).input(value, place));
  }

  static Error stop(ExperimentResult.Ending ending, String cause) {
    Trial trial = current;
    return trial == null ? new Stop() : trial.stop(ending, cause);
  }

  private static Experiment.@Nullable Force forceAt(int place, @Nullable Class<?> owner) {
    Trial trial = trialOf(owner);
    trial.step();
    for (int forced : trial.forcedPlaces) {
      if (forced == place) {
        return trial.forceAt(place);
      }
    }
    return null;
  }

  @SuppressWarnings("ReferenceEquality")
  private static Trial trialOf(@Nullable Class<?> owner) {
    Trial trial = current;
    if (trial == null || (owner != null && owner.getClassLoader() != trial.loader)) {
      throw new Stop();
    }
    return trial;
  }
}
