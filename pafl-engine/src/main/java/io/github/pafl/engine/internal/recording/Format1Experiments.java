package io.github.pafl.engine.internal.recording;

import io.github.pafl.agent.internal.journal.Outcome;
import io.github.pafl.engine.internal.method.experiment.Flip;
import io.github.pafl.engine.internal.method.experiment.Potential;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What format 1 stored of the experiments on a failure, in place of findings. Its nodes are those
 * of the failure's trace.
 *
 * @param obstacle why none could be run, or ""
 * @param input null if none was found
 * @param noInput why that is
 * @param untriedSingles the executions of branches that there was no time to force one at a time
 */
public record Format1Experiments(
    String obstacle,
    List<List<Flip>> critical,
    List<Potential> potential,
    @Nullable InducingInput input,
    String noInput,
    Map<Outcome, Integer> outcomes,
    long untriedSingles) {
  /** The order in which it counted them. */
  static final List<Outcome> COUNTED =
      List.of(
          Outcome.PASSED,
          Outcome.FAILED,
          Outcome.OTHER_VALUE,
          Outcome.OTHER_CHECK,
          Outcome.CRASHED,
          Outcome.HUNG,
          Outcome.BLOCKED,
          Outcome.NOT_RUN);
}
