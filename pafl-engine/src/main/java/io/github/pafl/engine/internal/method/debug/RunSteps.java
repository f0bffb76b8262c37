package io.github.pafl.engine.internal.method.debug;

import io.github.pafl.agent.internal.journal.Site;
import io.github.pafl.engine.internal.method.slice.CallTree;
import io.github.pafl.engine.internal.method.slice.DependenceGraph;
import io.github.pafl.engine.internal.method.slice.FailingRun;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntPredicate;

/**
 * A failing run as a debugger would step through it: one step for each stretch of one line in one
 * call.
 */
public final class RunSteps {
  /** How many steps of its own call stay on each side of one that is kept for the slice. */
  private static final int NEAR = 2;

  /**
   * One step. Between its first and its last node lie only its own, and those of no line.
   *
   * @param sliced whether the failure depends on it
   */
  public record Step(CallTree.Call call, int first, int last, boolean sliced) {}

  private final DependenceGraph graph;
  private final CallTree calls;
  private final List<Step> steps = new ArrayList<>();

  /** The predicate tells the nodes that no person wrote. */
  public RunSteps(FailingRun run, CallTree calls, BitSet slice, IntPredicate generated) {
    graph = run.graph();
    this.calls = calls;
    for (int node = calls.first(); node <= run.criterion(); node++) {
      CallTree.Call call = calls.callOf(node);
      if (call != null && !generated.test(node)) {
        Step last = steps.isEmpty() ? null : steps.get(steps.size() - 1);
        if (last != null
            && last.call == call
            && graph.statement(last.last).line() == graph.statement(node).line()
            && calls.turnOf(last.last) == calls.turnOf(node)) {
          steps.set(
              steps.size() - 1, new Step(call, last.first, node, last.sliced || slice.get(node)));
        } else {
          steps.add(new Step(call, node, node, slice.get(node)));
        }
      }
    }
  }

  public List<Step> all() {
    return steps;
  }

  /** The index of a node's step, or -1. */
  public int indexOf(int node) {
    int low = 0;
    for (int high = steps.size() - 1; low < high; ) {
      int middle = (low + high) >>> 1;
      if (steps.get(middle).last < node) {
        low = middle + 1;
      } else {
        high = middle;
      }
    }
    return !steps.isEmpty() && steps.get(low).first <= node && node <= steps.get(low).last
        ? low
        : -1;
  }

  /**
   * About so many steps: the last of each line, the latest that the failure depends on with their
   * neighbours, and then the end of the run.
   */
  public BitSet keep(int most) {
    BitSet kept = new BitSet();
    BitSet lines = new BitSet();
    int count = 0;
    for (int step = steps.size() - 1; step >= 0 && count < most / 4; step--) {
      int line = graph.statement(steps.get(step).first).line();
      if (!lines.get(line)) {
        lines.set(line);
        kept.set(step);
        count++;
      }
    }
    for (int step = steps.size() - 1; step >= 0 && count < most - most / 8; step--) {
      for (int near = Math.max(0, step - NEAR);
          steps.get(step).sliced && near <= Math.min(steps.size() - 1, step + NEAR);
          near++) {
        if (!kept.get(near) && steps.get(near).call == steps.get(step).call) {
          kept.set(near);
          count++;
        }
      }
    }
    for (int step = kept.previousClearBit(steps.size() - 1);
        step >= 0 && count++ < most;
        step = kept.previousClearBit(step)) {
      kept.set(step);
    }
    return kept;
  }

  /** The node of another step from which a node has its value, or none. */
  public int originOf(int node, Step own) {
    int source = node;
    while (source >= 0
        && (source >= own.first || calls.callOf(source) == null)
        && source >= calls.first()) {
      int count =
          graph.statement(source).mapping() == Site.Mapping.COPY
              ? Math.min(1, graph.operandCount(source))
              : graph.operandCount(source);
      int latest = DependenceGraph.NONE;
      for (int position = 0; position < count; position++) {
        latest = Math.max(latest, graph.operand(source, position));
      }
      source = latest;
    }
    return source;
  }

  /** The branch, the call or the exception because of which a step ran, or none. */
  public int causeOf(Step step) {
    int cause = graph.control(step.first);
    return cause >= calls.first() && calls.callOf(cause) == null ? step.call.site : cause;
  }
}
