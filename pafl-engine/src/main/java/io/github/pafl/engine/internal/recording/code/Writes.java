package io.github.pafl.engine.internal.recording.code;

import io.github.pafl.agent.internal.bytecode.Conventions;
import io.github.pafl.agent.internal.bytecode.Instruction;
import io.github.pafl.agent.internal.bytecode.Kind;
import io.github.pafl.agent.internal.bytecode.MethodBody;
import io.github.pafl.agent.internal.bytecode.ProjectMethod;
import io.github.pafl.engine.internal.method.flow.Variable;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;

/** Names what instructions may write. Objects are not told apart, and locals only by name. */
public final class Writes {

  private static final int MAX_CALL_DEPTH = 3;

  private record Callee(ProjectMethod method, int depth) {}

  private final ClassPath classes;
  private final Map<Callee, Set<Variable>> ofMethods = new HashMap<>();

  public Writes(ClassPath classes) {
    this.classes = classes;
  }

  /** What may be written from an instruction on, up to another. */
  public Set<Variable> between(MethodBody body, int from, int until) {
    Set<Variable> written = new TreeSet<>();
    BitSet seen = new BitSet();
    Deque<Integer> waiting = new ArrayDeque<>(List.of(from));
    while (!waiting.isEmpty()) {
      int index = waiting.pop();
      if (index != until && index < body.instructions.length && !seen.get(index)) {
        seen.set(index);
        Instruction instruction = body.instructions[index];
        if (instruction.kind == Kind.STORE || instruction.kind == Kind.INCREMENT) {
          written.add(Variable.local(instruction.label));
        }
        addLasting(instruction, MAX_CALL_DEPTH, written);
        Arrays.stream(body.flow.successorsOf(index)).forEach(waiting::push);
      }
    }
    return written;
  }

  private void addLasting(Instruction instruction, int depth, Set<Variable> written) {
    switch (instruction.kind) {
      case PUT_FIELD, PUT_STATIC ->
          written.addAll(List.of(Variable.field(instruction.member()), Variable.ANY_FIELD));
      case PUT_ELEMENT -> written.add(Variable.ELEMENTS);
      case CALL -> written.addAll(ofCall(instruction, depth));
      default -> {}
    }
  }

  private Set<Variable> ofCall(Instruction call, int depth) {
    ProjectMethod callee = classes.methodsOf(call.owner()).get(call.member() + call.descriptor());
    if (call.member().equals("<init>") || (callee != null && depth == 0)) {
      return Set.of();
    } else if (callee == null) {
      boolean harmless =
          call.member().isEmpty()
              || Conventions.isQuery(call.member())
              || call.owner()
                  .matches("java/lang/(String|Math|Integer|Long|Double|Character|Boolean)");
      return harmless ? Set.of() : Set.of(Variable.LIBRARY_STATE, Variable.ELEMENTS);
    }
    Set<Variable> written = ofMethods.get(new Callee(callee, depth));
    if (written == null) {
      written = new TreeSet<>();
      for (Instruction instruction : callee.body().instructions) {
        addLasting(instruction, depth - 1, written);
      }
      ofMethods.put(new Callee(callee, depth), written);
    }
    return written;
  }
}
