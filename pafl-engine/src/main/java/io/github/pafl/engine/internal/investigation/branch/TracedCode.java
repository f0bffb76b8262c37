package io.github.pafl.engine.internal.investigation.branch;

import io.github.pafl.agent.internal.bytecode.Instruction;
import io.github.pafl.agent.internal.bytecode.Kind;
import io.github.pafl.agent.internal.bytecode.MethodBody;
import io.github.pafl.agent.internal.journal.ExperimentRequest;
import io.github.pafl.agent.internal.journal.Site;
import io.github.pafl.engine.internal.method.experiment.Flip;
import io.github.pafl.engine.internal.method.experiment.Variables;
import io.github.pafl.engine.internal.method.flow.Variable;
import io.github.pafl.engine.internal.method.slice.DependenceGraph;
import io.github.pafl.engine.internal.recording.code.ClassPath;
import io.github.pafl.engine.internal.recording.code.Writes;
import io.github.pafl.engine.internal.recording.trace.LoadedTrace;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Joins a trace's nodes to the instructions behind them. */
final class TracedCode implements Variables {
  /** A branch with the instruction that it went to. */
  private record Way(Instruction branch, int taken) {}

  private final LoadedTrace trace;
  private final ClassPath classes;
  private final Writes writes;
  private final int[] occurrences;
  private final IdentityHashMap<Site, Optional<Instruction>> instructions = new IdentityHashMap<>();
  private final Map<Way, Set<Variable>> otherSides = new HashMap<>();

  TracedCode(LoadedTrace trace, ClassPath classes) {
    this.trace = trace;
    this.classes = classes;
    writes = new Writes(classes);
    DependenceGraph graph = trace.graph();
    occurrences = new int[graph.size()];
    int[] counts = new int[graph.statementCount()];
    Arrays.setAll(occurrences, node -> ++counts[graph.statementIndex(node)]);
  }

  ExperimentRequest.Force forceOf(Flip flip) {
    return new ExperimentRequest.Force(
        trace.site(flip.node()).code.place(),
        flip.always() ? ExperimentRequest.EVERY : occurrences[flip.node()],
        flip.key());
  }

  /** The node that has, in this trace, the place that another has in its own. */
  int counterpart(TracedCode other, int node) {
    Site.Code wanted = other.trace.site(node).code;
    for (int own = 0; own < occurrences.length; own++) {
      Site site = trace.site(own);
      if (occurrences[own] == other.occurrences[node]
          && site.role == Site.Role.BRANCH
          && site.code.index == wanted.index
          && site.code.place().equals(wanted.place())) {
        return own;
      }
    }
    return DependenceGraph.NONE;
  }

  /** One flip for each other place that a branch could have gone to. */
  List<Flip> alternatives(int node) {
    Instruction branch = instructionOf(node).orElse(null);
    if (branch == null) {
      return List.of();
    } else if (branch.kind != Kind.SWITCH) {
      return List.of(new Flip(node, 0, 0, false));
    }
    Instruction[] code = classes.bodyOf(trace.site(node).code).orElseThrow().instructions;
    int unused =
        IntStream.range(0, Integer.MAX_VALUE)
            .filter(key -> Arrays.binarySearch(branch.keys, key) < 0)
            .findFirst()
            .orElseThrow();
    Set<Integer> targets = new HashSet<>(Set.of(takenBy(node, branch)));
    return IntStream.concat(Arrays.stream(branch.keys), IntStream.of(unused))
        .filter(key -> targets.add(branch.targetOf(key)))
        .mapToObj(key -> new Flip(node, key, code[branch.targetOf(key)].line, false))
        .toList();
  }

  @Override
  public @Nullable Variable definedBy(int node) {
    Site site = trace.site(node);
    if (site.role != Site.Role.WRITE) {
      return site.role == Site.Role.ARGUMENT ? Variable.local(site.label) : null;
    }
    return instructionOf(node)
        .map(
            write ->
                switch (write.kind) {
                  case PUT_FIELD, PUT_STATIC -> Variable.field(write.member());
                  case PUT_ELEMENT -> Variable.ELEMENTS;
                  case CALL -> Variable.LIBRARY_STATE;
                  default -> Variable.local(write.label);
                })
        .orElse(null);
  }

  @Override
  public List<Variable> readBy(int node) {
    Site site = trace.site(node);
    Instruction read = instructionOf(node).orElse(null);
    if (read == null) {
      return List.of();
    }
    return switch (read.kind) {
      case GET_FIELD, GET_STATIC -> List.of(Variable.field(read.member()));
      case GET_ELEMENT -> List.of(Variable.ELEMENTS);
      case CALL ->
          site.role == Site.Role.ARGUMENT || site.role == Site.Role.CALL || !hasObjectOperand(node)
              ? List.of()
              : site.code.main
                  ? List.of(Variable.LIBRARY_STATE, Variable.ELEMENTS)
                  : List.of(Variable.LIBRARY_STATE, Variable.ELEMENTS, Variable.ANY_FIELD);
      default -> List.of();
    };
  }

  @Override
  public Set<Variable> writtenOtherwise(int node) {
    Instruction branch = instructionOf(node).orElse(null);
    if (branch == null) {
      return Set.of();
    }
    int taken = takenBy(node, branch);
    return otherSides.computeIfAbsent(
        new Way(branch, taken),
        key -> {
          MethodBody body = classes.bodyOf(trace.site(node).code).orElseThrow();
          Set<Variable> written = new TreeSet<>();
          Arrays.stream(body.flow.successorsOf(branch.index))
              .filter(next -> next != taken)
              .distinct()
              .forEach(next -> written.addAll(writes.between(body, next, branch.join)));
          return written;
        });
  }

  private boolean hasObjectOperand(int node) {
    DependenceGraph graph = trace.graph();
    return IntStream.range(0, graph.operandCount(node))
        .map(position -> graph.operand(node, position))
        .anyMatch(operand -> operand >= 0 && !graph.hasPlainValue(operand));
  }

  /** Without values a switch's key is scrambled, and this is then its default. */
  private int takenBy(int node, Instruction branch) {
    long value = trace.graph().value(node);
    return branch.kind == Kind.SWITCH
        ? branch.targetOf((int) value)
        : (value != 0) == branch.jumpsIfTrue ? branch.targets[0] : branch.index + 1;
  }

  private Optional<Instruction> instructionOf(int node) {
    return instructions.computeIfAbsent(trace.site(node), site -> classes.instructionAt(site.code));
  }
}
