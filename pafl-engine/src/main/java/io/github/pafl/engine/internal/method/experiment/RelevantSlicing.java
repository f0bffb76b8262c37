package io.github.pafl.engine.internal.method.experiment;

import io.github.pafl.engine.internal.method.flow.Variable;
import io.github.pafl.engine.internal.method.slice.DependenceGraph;
import io.github.pafl.engine.internal.method.slice.FailingRun;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntFunction;

/** Finds the branches whose other side would have written what a slice reads, and confirms each. */
public final class RelevantSlicing {
  private static final int ROUNDS = 4;
  private static final int TRIES_OF_A_BRANCH = 6;

  /** What forcing a branch showed. */
  public enum Effect {
    CONFIRMED,
    UNKNOWN,
    NONE
  }

  /** A use of a variable, with the definition that reached it. */
  private record Reach(int definition, int use) {}

  private final FailingRun run;
  private final DependenceGraph graph;
  private final Variables variables;
  private final IntFunction<Effect> force;
  private final Set<Potential> found = new LinkedHashSet<>();
  private final Map<Integer, Effect> effects = new HashMap<>();
  private final int[] tries;

  private RelevantSlicing(FailingRun run, Variables variables, IntFunction<Effect> force) {
    this.run = run;
    graph = run.graph();
    this.variables = variables;
    this.force = force;
    tries = new int[graph.statementCount()];
  }

  public static List<Potential> of(FailingRun run, Variables variables, IntFunction<Effect> force) {
    RelevantSlicing slicing = new RelevantSlicing(run, variables, force);
    // A branch that joins the slice brings reads of its own.
    for (int round = 0, before = -1; round < ROUNDS && before < slicing.found.size(); round++) {
      before = slicing.found.size();
      slicing.sweep(run.nodes(Potential.byUse(List.copyOf(slicing.found))));
    }
    return List.copyOf(slicing.found);
  }

  private void sweep(BitSet slice) {
    // Going backward, the use with the earliest definition spans all branches that any other does.
    Map<Variable, Reach> open = new HashMap<>();
    for (int node = run.criterion(); node >= run.first(); node--) {
      if (graph.statement(node).isRankedBranch()
          && (effects.containsKey(node) || tries[graph.statementIndex(node)] < TRIES_OF_A_BRANCH)) {
        examine(node, open);
      }
      if (slice.get(node)) {
        noteUses(node, open);
      }
    }
  }

  private void noteUses(int node, Map<Variable, Reach> open) {
    int writer = DependenceGraph.NONE;
    for (int position = 0; position < graph.operandCount(node); position++) {
      int operand = graph.operand(node, position);
      Variable variable = operand < 0 ? null : variables.definedBy(operand);
      if (variable != null) {
        note(open, variable, new Reach(operand, node));
        writer = variables.readBy(node).contains(variable) && position == 0 ? operand : writer;
      }
    }
    for (Variable variable : variables.readBy(node)) {
      note(open, variable, new Reach(writer, node));
    }
  }

  private static void note(Map<Variable, Reach> open, Variable variable, Reach reach) {
    open.merge(variable, reach, (old, fresh) -> fresh.definition <= old.definition ? fresh : old);
  }

  private void examine(int branch, Map<Variable, Reach> open) {
    for (Variable variable : variables.writtenOtherwise(branch)) {
      Reach reach = open.get(variable);
      if (reach != null && reach.definition < branch) {
        if (!effects.containsKey(branch)) {
          tries[graph.statementIndex(branch)]++;
          effects.put(branch, force.apply(branch));
        }
        if (effects.get(branch) != Effect.NONE) {
          found.add(new Potential(reach.use, branch, effects.get(branch) == Effect.CONFIRMED));
        }
      }
    }
  }
}
