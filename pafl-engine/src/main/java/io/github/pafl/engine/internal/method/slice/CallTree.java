package io.github.pafl.engine.internal.method.slice;

import io.github.pafl.agent.internal.journal.Site;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Tells which call each node of a run belongs to, by what controls it. It covers a long run's end.
 */
public final class CallTree {
  private static final int MAX_NODES = 1 << 18;

  /** One running method. */
  private static final class Frame {
    /** The node of the call, in the frame that made it. */
    final int call;

    int last = DependenceGraph.NONE;

    Frame(int call) {
      this.call = call;
    }
  }

  private final DependenceGraph graph;
  private final int first;
  private final @Nullable Frame[] frames;
  private final int[] previous;

  public CallTree(FailingRun run) {
    graph = run.graph();
    first = Math.max(run.first(), run.criterion() - MAX_NODES);
    frames = new Frame[run.criterion() + 1 - first];
    previous = new int[frames.length];
    Map<Long, Frame> byEntry = new HashMap<>();
    Map<Integer, Frame> latest = new HashMap<>();
    for (int node = first; node <= run.criterion(); node++) {
      Statement statement = graph.statement(node);
      previous[node - first] = DependenceGraph.NONE;
      if (statement.line() == Statement.NOWHERE && statement.role() != Site.Role.CALL) {
        continue;
      }
      int control = graph.control(node);
      Site.Role role = control < first ? Site.Role.THROW : graph.statement(control).role();
      // A handler is controlled by what threw, and a part of an assertion by nothing.
      Frame frame =
          switch (role) {
            case BRANCH ->
                graph.statement(control).method() == statement.method()
                    ? frames[control - first]
                    : null;
            case THROW, MISMATCH, FAILED_CHECK -> latest.get(statement.method());
            default -> null;
          };
      if (frame == null) {
        frame =
            byEntry.computeIfAbsent(
                (long) control << 32 | statement.method(), key -> enter(control));
      }
      latest.put(statement.method(), frame);
      frames[node - first] = frame;
      previous[node - first] = frame.last;
      frame.last = node;
    }
  }

  public int first() {
    return first;
  }

  /** The node before in the same call, or none. */
  public int previous(int node) {
    return node < first ? DependenceGraph.NONE : previous[node - first];
  }

  /** The node of the call that it runs in, or none. */
  public int caller(int node) {
    Frame frame = frameOf(node);
    return frame == null ? DependenceGraph.NONE : frame.call;
  }

  private @Nullable Frame frameOf(int node) {
    return node < first ? null : frames[node - first];
  }

  private Frame enter(int control) {
    int call = control;
    // What a library calls back is controlled by its call, joined with the lambda and a filter.
    for (int i = 0;
        control >= first
            && graph.statement(control).role() == Site.Role.STATE
            && i < graph.operandCount(control);
        i++) {
      int operand = graph.operand(control, i);
      call = operand >= 0 && graph.statement(operand).role() == Site.Role.CALL ? operand : call;
    }
    return new Frame(frameOf(call) == null ? DependenceGraph.NONE : call);
  }
}
