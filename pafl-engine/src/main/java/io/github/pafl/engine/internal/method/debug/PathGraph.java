package io.github.pafl.engine.internal.method.debug;

import io.github.pafl.engine.internal.method.flow.Structure;
import java.util.List;

/**
 * The control flow that leads to a line, with a failing run's path through it.
 *
 * @param vertices the suspect first
 * @param entry the vertex at which the path starts
 * @param outerCall the node that called the outermost method, if callers were joined in up to there
 */
public record PathGraph(
    Strategy strategy, List<Vertex> vertices, List<Edge> edges, int entry, int outerCall) {

  /** What is shown, by the size of the method. */
  public enum Strategy {
    METHOD,
    CALLERS,
    PATH
  }

  /**
   * A line.
   *
   * @param call 0 in the suspect's method, 1 in its caller, and so on
   * @param nodes those of its latest turn in that call
   */
  public record Vertex(
      int call, Structure.MethodLine methodLine, boolean ran, List<Integer> nodes) {}

  /**
   * A way from one vertex to another, by their indexes.
   *
   * @param taken how often the run went that way
   * @param branch the node that last decided so, or none
   */
  public record Edge(int from, int to, int taken, int branch) {}
}
