package io.github.pafl.engine.internal.method.slice;

import io.github.pafl.agent.internal.journal.Site;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.BinaryOperator;
import java.util.function.IntPredicate;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;

/** One failing test in a dependence graph, with the choice of what counts as its wrong output. */
public final class FailingRun {
  private static final int MAX_MISMATCHES = 8;

  private final DependenceGraph graph;
  private final int first;
  private final int criterion;

  /** The failed comparisons whose expected value is not in doubt. */
  private final BitSet trusted = new BitSet();

  /** The conditions with which a project's {@code equals} passed the fields that were equal. */
  private final BitSet equalFields = new BitSet();

  private final boolean missesEffect;

  /**
   * A run.
   *
   * @param first its first node, which is negative if that was not kept
   * @param criterion its last node, whose operands are the wrong outputs
   */
  public FailingRun(DependenceGraph graph, int first, int criterion) {
    this.graph = graph;
    this.first = Math.max(first, 0);
    this.criterion = criterion;
    int compared = 0;
    for (int node = criterion; node >= this.first; node--) {
      if (graph.statement(node).role() == Site.Role.MISMATCH) {
        trusted.set(node, trustsExpected(node, compared++ < MAX_MISMATCHES));
        markEqualFields(node);
      }
    }
    Sweep direct = new Sweep(graph, criterion, new Rules(Map.of(), false), false);
    missesEffect = !direct.isPartial() && mainLinesOf(direct.nodes()) == 0;
  }

  public DependenceGraph graph() {
    return graph;
  }

  public int first() {
    return first;
  }

  public int criterion() {
    return criterion;
  }

  /** The backward slice of the wrong outputs, pruned by the assertions that held. */
  public Slice slice() {
    return slice(Map.of(), new BitSet());
  }

  /**
   * The same with more to go on.
   *
   * @param potential for some nodes, the branches whose other outcome would have changed them
   * @param correct further nodes whose values are right
   */
  public Slice slice(Map<Integer, int[]> potential, BitSet correct) {
    Confidence confidence = new Confidence(graph, first, criterion, correct, potential);
    Rules rules = new Rules(potential, missesEffect);
    Map<Integer, Slice.Line> lines = new TreeMap<>();
    Sweep whole = new Sweep(graph, criterion, rules, false);
    collect(whole, node -> 1, lines);
    Slice.Criterion kind = kindOf(whole);
    boolean reachesMain = mainLinesOf(whole.nodes()) > 0;
    boolean partial = whole.isPartial();
    // What reaches the wrong output only through a correct value cannot have made it wrong.
    Sweep pruned = new Sweep(graph, criterion, rules.stoppingAt(confidence), false);
    collect(pruned, confidence::of, lines);
    return new Slice(kind, partial, reachesMain || partial, lines);
  }

  /** The nodes that the wrong outputs depend on. */
  public BitSet nodes(Map<Integer, int[]> potential) {
    return new Sweep(graph, criterion, new Rules(potential, missesEffect), false).nodes();
  }

  /**
   * Whether main code made the value that the failed comparison calls expected, and not the other.
   */
  public boolean hasSwappedSides() {
    int check =
        graph.operandCount(criterion) == 1 ? graph.operand(criterion, 0) : DependenceGraph.NONE;
    return check >= 0
        && graph.statement(check).role() == Site.Role.MISMATCH
        && !graph.isComputed(graph.operand(check, 0))
        && graph.isComputed(graph.operand(check, 1));
  }

  /** For a test that goes on after a failed assertion, one run that ends at each of those. */
  public List<FailingRun> byCheck() {
    BitSet slice = nodes(Map.of());
    IntPredicate isCheck =
        node ->
            node >= first
                && (graph.statement(node).role() == Site.Role.MISMATCH
                    || graph.statement(node).role() == Site.Role.FAILED_CHECK);
    return slice.stream()
        .filter(isCheck)
        // One that has others as its operands only gathers them.
        .filter(
            node ->
                IntStream.range(0, graph.operandCount(node))
                    .map(position -> graph.operand(node, position))
                    .noneMatch(isCheck))
        .limit(MAX_MISMATCHES)
        .mapToObj(check -> new FailingRun(graph, first, check))
        .toList();
  }

  /** The ways by which each line's work reaches the wrong output. */
  public Chains chains(Map<Integer, int[]> potential) {
    Rules byValue =
        new Rules(potential, missesEffect) {
          @Override
          public int cost(Sweep.Edge edge) {
            return edge == Sweep.Edge.VALUE ? 1 : 4;
          }
        };
    return new Chains(graph, new Sweep(graph, criterion, byValue, true));
  }

  /** Keeps each line's execution of least confidence, and of those the nearest. */
  private void collect(
      Sweep sweep, IntToDoubleFunction confidence, Map<Integer, Slice.Line> lines) {
    Slice.Line[] best = new Slice.Line[graph.statementCount()];
    BitSet nodes = sweep.nodes();
    for (int node = nodes.length() - 1; node >= 0; node = nodes.previousSetBit(node - 1)) {
      Slice.Line known = best[graph.statementIndex(node)];
      double own = confidence.applyAsDouble(node);
      if (known == null
          || own < known.confidence()
          || (own == known.confidence() && sweep.cost(node) < known.distance())) {
        best[graph.statementIndex(node)] =
            new Slice.Line(graph.statement(node).block(), own, sweep.cost(node), node);
      }
    }
    for (Slice.Line line : best) {
      if (line != null && line.block() != Statement.NOWHERE) {
        lines.merge(line.block(), line, BinaryOperator.minBy(Slice.Line.LIKELIEST_FIRST));
      }
    }
  }

  /** People swap the two, so the expected value stays in unless main code did less for it. */
  private boolean trustsExpected(int mismatch, boolean measure) {
    int actual = graph.operand(mismatch, 0);
    int expected = graph.operand(mismatch, 1);
    if (!graph.isComputed(actual)) {
      return false;
    }
    return !graph.isComputed(expected)
        || (measure
            && mainLinesOf(Sweep.backwardSlice(graph, expected))
                < mainLinesOf(Sweep.backwardSlice(graph, actual)));
  }

  /** A comparison's operands after the two sides are what the project's code told it. */
  private void markEqualFields(int mismatch) {
    int result = graph.operand(mismatch, graph.operandCount(mismatch) - 1);
    if (graph.operandCount(mismatch) < 3 || result < 0) {
      return;
    }
    Statement returned = graph.statement(result);
    if (returned.role() != Site.Role.RETURN
        || returned.type() != Statement.Type.PRIMITIVE
        || graph.value(result) != 0) {
      return;
    }
    int value = graph.operandCount(result) == 0 ? -1 : graph.operand(result, 0);
    int branch = graph.control(value < 0 ? result : value);
    // A constant false was chosen by the condition on the field that differs.
    if (branch >= 0 && (value < 0 || graph.operandCount(value) == 0)) {
      int decisive = branch;
      branch = graph.control(decisive);
      // A test for null reads one side only, and the condition around it reads the other.
      if (branch >= 0 && comparesReferences(decisive)) {
        branch = graph.control(branch);
      }
    }
    if (branch >= 0
        && graph.statement(branch).role() == Site.Role.BRANCH
        && graph.statement(branch).method() == returned.method()) {
      equalFields.set(branch);
    }
  }

  private boolean comparesReferences(int branch) {
    return IntStream.range(0, graph.operandCount(branch))
        .map(position -> graph.operand(branch, position))
        .allMatch(
            operand -> operand < 0 || graph.statement(operand).type() != Statement.Type.PRIMITIVE);
  }

  private int mainLinesOf(BitSet nodes) {
    BitSet lines = new BitSet();
    for (int node = nodes.nextSetBit(0); node >= 0; node = nodes.nextSetBit(node + 1)) {
      if (graph.statement(node).isMain()) {
        lines.set(graph.statement(node).line());
      }
    }
    return lines.cardinality();
  }

  private Slice.Criterion kindOf(Sweep sweep) {
    if (sweep.tookPath()) {
      return Slice.Criterion.PATH;
    }
    return switch (graph.statement(Math.max(0, graph.operand(criterion, 0))).role()) {
      case MISMATCH -> Slice.Criterion.VALUE;
      case THROW -> Slice.Criterion.EXCEPTION;
      default -> Slice.Criterion.CHECK;
    };
  }

  private class Rules implements Sweep.Rules {
    private final Map<Integer, int[]> potential;
    private final boolean missedChances;

    Rules(Map<Integer, int[]> potential, boolean missedChances) {
      this.potential = potential;
      this.missedChances = missedChances;
    }

    Rules stoppingAt(Confidence confidence) {
      return new Rules(potential, missedChances) {
        @Override
        public boolean passes(int node) {
          return super.passes(node) && !confidence.isCertain(node);
        }
      };
    }

    @Override
    public boolean passes(int node) {
      return !equalFields.get(node);
    }

    @Override
    public boolean followsExpected(int mismatch) {
      return !trusted.get(mismatch);
    }

    @Override
    public boolean followsMissedChances() {
      return missedChances;
    }

    @Override
    public int[] alsoDependsOn(int node) {
      return potential.isEmpty() ? Sweep.NO_NODES : potential.getOrDefault(node, Sweep.NO_NODES);
    }
  }
}
