package io.github.pafl.engine.internal.method.slice;

import io.github.pafl.agent.internal.journal.Site;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/**
 * Tells which call each node of a run belongs to, and which turn of its line. It covers a long
 * run's end.
 */
public final class CallTree {
  /** A node's call, turn and step take up to 400 bytes, beside the trace and Maven itself. */
  private static final int MAX_NODES =
      (int)
          Math.max(
              1 << 14, Math.min(1 << 20, (Runtime.getRuntime().maxMemory() - (64 << 20)) / 400));

  /** One running method. */
  public static final class Call {
    /** From 0, in the order in which the calls were first seen. */
    public final int number;

    /** Null if no traced code called it, or if its start is not known. */
    public final @Nullable Call parent;

    /** The node of the parent at which it was made, or none. */
    public final int site;

    /** The node that marks its start, or none. */
    public final int entry;

    private int last = DependenceGraph.NONE;

    private Call(int number, @Nullable Call parent, int site, int entry) {
      this.number = number;
      this.parent = parent;
      this.site = site;
      this.entry = entry;
    }
  }

  /** The latest execution of one line in one call, with the statements that it has run. */
  private static final class Turn {
    int number = 1;
    final List<Integer> statements = new ArrayList<>(4);
  }

  private final DependenceGraph graph;
  private final int first;
  private final @Nullable Call[] calls;
  private final int[] previous;
  private final int[] turns;

  private int count;

  public CallTree(FailingRun run) {
    graph = run.graph();
    first = Math.max(run.first(), run.criterion() - MAX_NODES);
    calls = new Call[run.criterion() + 1 - first];
    previous = new int[calls.length];
    turns = new int[calls.length];
    Arrays.fill(previous, DependenceGraph.NONE);
    // Without marks, calls are inferred from control dependences, which recursion can mislead.
    IntFunction<@Nullable Call> finder = graph.marksCalls() ? new ByMarks() : new ByControl();
    Map<Long, Turn> latest = new HashMap<>();
    for (int node = first; node <= run.criterion(); node++) {
      Call call = finder.apply(node);
      Statement statement = graph.statement(node);
      if (call != null && statement.line() != Statement.NOWHERE) {
        calls[node - first] = call;
        previous[node - first] = call.last;
        call.last = node;
        turns[node - first] =
            turnOf(
                node,
                latest.computeIfAbsent(
                    (long) call.number * graph.statementCount() + statement.line(),
                    key -> new Turn()));
      }
    }
  }

  /** Whether a run is short enough to be covered from its start. */
  public static boolean covers(FailingRun run) {
    return run.criterion() - run.first() <= MAX_NODES;
  }

  public int first() {
    return first;
  }

  /** Null for a node of no line. */
  public @Nullable Call callOf(int node) {
    return node < first ? null : calls[node - first];
  }

  /** How often its call has begun its line so far, from 1. */
  public int turnOf(int node) {
    return turns[node - first];
  }

  /** The node before in the same call, or none. */
  public int previous(int node) {
    return node < first ? DependenceGraph.NONE : previous[node - first];
  }

  /** The node of the call that it runs in, or none. */
  public int caller(int node) {
    Call call = callOf(node);
    return call == null ? DependenceGraph.NONE : call.site;
  }

  /**
   * A line begins anew with a statement that it has run. A library may call back many times in one
   * turn.
   */
  private int turnOf(int node, Turn turn) {
    if (graph.statement(node).role() != Site.Role.ARGUMENT) {
      if (turn.statements.contains(graph.statementIndex(node))) {
        turn.number++;
        turn.statements.clear();
      }
      turn.statements.add(graph.statementIndex(node));
    }
    return turn.number;
  }

  private final class ByMarks implements IntFunction<@Nullable Call> {
    private final Map<Integer, Call> byEntry = new HashMap<>();
    private @Nullable Call running;

    @Override
    public @Nullable Call apply(int node) {
      Site.Role role = graph.statement(node).role();
      if (role == Site.Role.ENTER) {
        running =
            new Call(count++, running, running == null ? DependenceGraph.NONE : running.last, node);
        byEntry.put(node, running);
      } else if (role == Site.Role.RESUME) {
        running =
            graph.value(node) == 0
                ? null
                : byEntry.computeIfAbsent(
                    node - (int) graph.value(node),
                    entry -> new Call(count++, null, DependenceGraph.NONE, DependenceGraph.NONE));
      }
      return running;
    }
  }

  private final class ByControl implements IntFunction<@Nullable Call> {
    private final Map<Long, Call> byEntry = new HashMap<>();
    private final Map<Integer, Call> latest = new HashMap<>();

    @Override
    public @Nullable Call apply(int node) {
      Statement statement = graph.statement(node);
      if (statement.line() == Statement.NOWHERE) {
        return null;
      }
      int control = graph.control(node);
      // A handler is controlled by what threw, and a part of an assertion by nothing.
      Call call =
          switch (control < first ? Site.Role.THROW : graph.statement(control).role()) {
            case BRANCH ->
                graph.statement(control).method() == statement.method() ? callOf(control) : null;
            case THROW, MISMATCH, FAILED_CHECK -> latest.get(statement.method());
            default -> null;
          };
      if (call == null) {
        call =
            byEntry.computeIfAbsent(
                (long) control << 32 | statement.method(), key -> enter(control));
      }
      latest.put(statement.method(), call);
      return call;
    }

    /** What a library calls back is controlled by its call, joined with the lambda and a filter. */
    private Call enter(int control) {
      int site = control;
      for (int i = 0;
          control >= first
              && graph.statement(control).role() == Site.Role.STATE
              && i < graph.operandCount(control);
          i++) {
        int operand = graph.operand(control, i);
        site = operand >= 0 && graph.statement(operand).role() == Site.Role.CALL ? operand : site;
      }
      Call parent = callOf(site);
      return new Call(
          count++, parent, parent == null ? DependenceGraph.NONE : site, DependenceGraph.NONE);
    }
  }
}
