package io.github.pafl.engine.internal.explanation.model;

import io.github.pafl.engine.internal.method.debug.PathGraph;
import io.github.pafl.engine.internal.recording.SourceFile;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A suspect's graph in words.
 *
 * @param test the failing test whose path it shows, or "" if none was traced
 * @param nodes the suspect first
 */
public record GraphView(
    String test, PathGraph.Strategy strategy, List<Node> nodes, List<Edge> edges) {
  /**
   * A line.
   *
   * @param call the same for the lines of one call of a method
   * @param file null if its source is not at hand
   */
  public record Node(
      int call,
      String method,
      @Nullable SourceFile file,
      int line,
      String text,
      boolean ran,
      List<String> values) {}

  /** A way from one node to another, by their indexes. */
  public record Edge(int from, int to, boolean taken, String label) {}

  public String caption() {
    if (test.isEmpty()) {
      return "No test that was run again reached this line. Bold lines are those that a failing test ran, and the order and the values are unknown.";
    }
    return switch (strategy) {
          case METHOD -> "The method up to this line";
          case CALLERS -> "This small method with its callers";
          case PATH -> "The last steps in this large method";
        }
        + ". The bold path is that of one call in "
        + test
        + ", and each line has the values of its last turn in that call.";
  }
}
