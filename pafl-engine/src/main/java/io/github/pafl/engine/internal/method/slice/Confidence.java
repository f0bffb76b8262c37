package io.github.pafl.engine.internal.method.slice;

import io.github.pafl.agent.internal.journal.Site;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;

/**
 * How sure the correct outputs of a run make each value that they depend on (Zhang, Gupta and
 * Gupta, 2006). Alt, the values that would have left them unchanged, is propagated backward.
 */
final class Confidence {
  private final DependenceGraph graph;
  private final Map<Integer, int[]> potential;

  /** The nodes whose Alt is their own value alone. */
  private final BitSet certain = new BitSet();

  /** The nodes whose Alt may be less than their range. */
  private final BitSet constrained = new BitSet();

  private final Map<Integer, Long> alts = new HashMap<>();

  /** The confidences between 0 and 1. */
  private final Map<Integer, Float> partial = new HashMap<>();

  /**
   * Of the nodes up to the last.
   *
   * @param first where the run starts, whose values make the ranges
   * @param judged nodes that count as correct outputs, beside those of assertions
   */
  Confidence(
      DependenceGraph graph, int first, int last, BitSet judged, Map<Integer, int[]> potential) {
    this.potential = potential;
    this.graph = graph;
    judged.stream().forEach(this::prove);
    for (int node = first; node <= last; node++) {
      if (graph.statement(node).role() == Site.Role.MATCH && pins(node)) {
        for (int position = 0; position < graph.operandCount(node); position++) {
          prove(graph.operand(node, position));
        }
      }
    }
    if (!constrained.isEmpty()) {
      ValueProfile profile = new ValueProfile(graph, first, last);
      for (int node = constrained.length() - 1;
          node >= 0;
          node = constrained.previousSetBit(node - 1)) {
        visit(node, profile);
      }
    }
  }

  boolean isCertain(int node) {
    return certain.get(node);
  }

  double of(int node) {
    return certain.get(node) ? 1 : constrained.get(node) ? partial.getOrDefault(node, 0f) : 0;
  }

  /** Two results of main code that agree may both be wrong. */
  private boolean pins(int match) {
    return !graph.isComputed(graph.operand(match, 0)) || !graph.isComputed(graph.operand(match, 1));
  }

  private void visit(int node, ValueProfile profile) {
    Long found = alts.remove(node);
    long alt = certain.get(node) || found == null ? profile.own(node) : found | profile.own(node);
    int range = profile.rangeSize(node);
    int size = profile.sizeOf(alt, node);
    if (!certain.get(node)) {
      if (range <= 1 || size >= range) {
        return; // A range of one value says nothing by itself.
      } else if (size == 1) {
        certain.set(node);
      } else {
        partial.put(node, (float) (1 - Math.log(size) / Math.log(range)));
      }
    }
    boolean sure = certain.get(node);
    if (sure) {
      prove(graph.control(node)); // Its other outcome would not have made this value.
      if (!potential.isEmpty()) {
        Arrays.stream(potential.getOrDefault(node, Sweep.NO_NODES)).forEach(this::prove);
      }
    }
    Site.Mapping mapping = graph.statement(node).mapping();
    for (int position = 0; position < graph.operandCount(node); position++) {
      int operand = graph.operand(node, position);
      if (operand < 0 || graph.statement(operand).isPath()) {
        continue;
      }
      if (sure && determines(mapping, position, graph.value(node))) {
        prove(operand);
      } else if (range > 1 && alt > 0 && !certain.get(operand) && graph.hasPlainValue(operand)) {
        narrow(operand, profile.operandsGiving(node, position, alt));
      }
    }
  }

  private void prove(int node) {
    if (node >= 0) {
      certain.set(node);
      constrained.set(node);
    }
  }

  private void narrow(int node, long alt) {
    if (alt != ValueProfile.ALL) {
      alts.merge(node, alt, (one, other) -> one & other);
      constrained.set(node);
    }
  }

  /** Whether no other value of the operand would have given this result. */
  private static boolean determines(Site.Mapping mapping, int operand, long result) {
    return switch (mapping) {
      case COPY -> operand == 0;
      case ONE_TO_ONE -> true;
      case PRODUCT, EQUAL -> result != 0;
      case UNEQUAL -> result == 0;
      case MANY_TO_ONE, OPAQUE -> false;
    };
  }
}
