package io.github.pafl.maven.internal.recording;

import io.github.pafl.engine.internal.perturb.Flip;
import io.github.pafl.engine.internal.perturb.Potential;
import io.github.pafl.engine.internal.perturb.Response;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What the experiments on a failure found. Its nodes are those of the failure's trace.
 *
 * @param obstacle why none could be run, or ""
 * @param input null if none was found
 * @param noInput why that is
 * @param responses how many experiments ended in each way
 * @param untriedSingles the executions of branches that there was no time to force one at a time
 */
public record Experiments(
    String obstacle,
    List<List<Flip>> critical,
    List<Potential> potential,
    @Nullable InducingInput input,
    String noInput,
    Map<Response, Integer> responses,
    long untriedSingles) {
  /** A line, by the name of its source file. */
  public record Line(String source, int number) {}

  /**
   * A minimal failing input beside the nearest one that does not fail in that way.
   *
   * @param where the test's line that hands it over
   * @param forward the lines that depend on it
   * @param chop those that carry it to the wrong output
   * @param passes whether the test is known to pass with the nearest input, and not merely to end
   *     in another way
   */
  public record InducingInput(
      Line where,
      String original,
      String failing,
      String passing,
      List<Line> forward,
      List<Line> chop,
      boolean passes) {}

  public static Experiments prevented(String obstacle) {
    return new Experiments(obstacle, List.of(), List.of(), null, "", Map.of(), 0);
  }

  public int count(Response response) {
    return responses.getOrDefault(response, 0);
  }

  public int tried() {
    return responses.values().stream().mapToInt(Integer::intValue).sum() - count(Response.UNTRIED);
  }

  Experiments withoutValues() {
    return new Experiments(
        obstacle.replaceFirst("(?s) \\(.*\\)", ""),
        critical,
        potential,
        input == null
            ? null
            : new InducingInput(input.where, "", "", "", input.forward, input.chop, input.passes),
        noInput,
        responses,
        untriedSingles);
  }
}
