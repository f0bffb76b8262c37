package io.github.pafl.agent.internal.trial;

import io.github.pafl.agent.internal.journal.Experiment;
import io.github.pafl.agent.internal.journal.ExperimentResult;
import io.github.pafl.agent.internal.journal.Input;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.IntSupplier;
import org.jspecify.annotations.Nullable;

/** An experiment as it runs. */
public final class Trial {
  private static final int MAX_INPUTS = 200;

  final ClassLoader loader;
  final int[] forcedPlaces;
  private final Experiment experiment;
  private final int[] forcedCounts;
  private final int changedPlace;
  private final IntSupplier nextNode;
  private final Map<Integer, Integer> inputCounts = new HashMap<>();
  private final Map<Integer, Integer> checks = new LinkedHashMap<>();
  private final Deque<Input> inputs = new ArrayDeque<>();
  private ExperimentResult.@Nullable Ending stoppedAs;
  private String stoppedBy = "";
  private long steps;
  private volatile long maxSteps;
  boolean hasChecks;

  /** For the classes of the loader. */
  public Trial(Experiment experiment, ClassLoader loader, IntSupplier nextNode) {
    this.experiment = experiment;
    this.loader = loader;
    this.nextNode = nextNode;
    maxSteps = experiment.maxSteps;
    forcedPlaces =
        experiment.forces.stream().mapToInt(force -> Trials.numberOf(force.place)).toArray();
    forcedCounts = new int[forcedPlaces.length];
    changedPlace = experiment.change == null ? -1 : Trials.numberOf(experiment.change.place);
  }

  /** Makes every further step throw. The first cause is the one that counts. */
  public synchronized Error stop(ExperimentResult.Ending ending, String cause) {
    if (stoppedAs == null) {
      stoppedAs = ending;
      stoppedBy = cause;
    }
    maxSteps = -1;
    return new Stop();
  }

  /** Adds what it saw. Being stopped overrides whatever the test made of that. */
  public synchronized void complete(ExperimentResult result) {
    if (stoppedAs != null) {
      result.ending = stoppedAs;
      result.detail = stoppedBy;
    }
    result.steps = steps;
    checks.forEach((place, count) -> result.checks.put(Trials.placeOf(place), count));
    result.hasChecks = hasChecks;
    result.inputs.addAll(inputs);
  }

  void step() {
    // Threads may lose each other's counts, which a limit can bear.
    if (++steps > maxSteps) {
      throw stop(ExperimentResult.Ending.HUNG, "");
    }
  }

  /** What to do to this execution of a branch, if anything. */
  synchronized Experiment.@Nullable Force forceAt(int place) {
    Experiment.Force due = null;
    for (int i = 0; i < forcedPlaces.length; i++) {
      Experiment.Force force = experiment.forces.get(i);
      if (forcedPlaces[i] == place
          && (++forcedCounts[i] == force.occurrence || force.occurrence == Experiment.EVERY)) {
        due = force;
      }
    }
    return due;
  }

  synchronized void check(int place) {
    Integer before = checks.remove(place);
    checks.put(place, before == null ? 1 : before + 1);
  }

  synchronized @Nullable Object input(@Nullable Object value, int place) {
    Experiment.Change change = experiment.change;
    if (change == null ? !experiment.traced : place != changedPlace) {
      return value;
    }
    int occurrence = inputCounts.merge(place, 1, Integer::sum);
    if (value == null
        || !Inputs.canChange(value)
        || (change != null && occurrence != change.occurrence)) {
      return value;
    }
    Object handed = change == null ? value : Inputs.change(value, change.parts);
    inputs.add(Inputs.describe(handed, Trials.placeOf(place), occurrence, nextNode.getAsInt()));
    if (inputs.size() > MAX_INPUTS) {
      inputs.remove();
    }
    return handed;
  }
}
