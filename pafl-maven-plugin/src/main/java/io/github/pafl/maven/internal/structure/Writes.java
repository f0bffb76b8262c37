package io.github.pafl.maven.internal.structure;

import io.github.pafl.agent.internal.bytecode.Conventions;
import io.github.pafl.agent.internal.bytecode.Instruction;
import io.github.pafl.agent.internal.bytecode.Kind;
import io.github.pafl.agent.internal.bytecode.MethodBody;
import io.github.pafl.agent.internal.bytecode.ProjectMethod;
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
  /** The elements of any array. */
  public static final String ELEMENTS = "[]";

  /** What a library keeps in any of its objects. */
  public static final String STATE = "()";

  /** Any field at all. */
  public static final String FIELDS = ".";

  private static final int MAX_CALL_DEPTH = 3;

  private final ClassPath classes;
  private final Map<List<Object>, Set<String>> ofMethods = new HashMap<>();

  public Writes(ClassPath classes) {
    this.classes = classes;
  }

  public static String local(String name) {
    return " " + name;
  }

  public static String field(Instruction access) {
    return "." + access.member();
  }

  /** What may be written from an instruction on, up to another. */
  public Set<String> between(MethodBody body, int from, int until) {
    Set<String> written = new TreeSet<>();
    BitSet seen = new BitSet();
    Deque<Integer> waiting = new ArrayDeque<>(List.of(from));
    while (!waiting.isEmpty()) {
      int index = waiting.pop();
      if (index != until && index < body.instructions.length && !seen.get(index)) {
        seen.set(index);
        Instruction instruction = body.instructions[index];
        if (instruction.kind == Kind.STORE || instruction.kind == Kind.INCREMENT) {
          written.add(local(instruction.label));
        }
        addLasting(instruction, MAX_CALL_DEPTH, written);
        Arrays.stream(body.flow.successorsOf(index)).forEach(waiting::push);
      }
    }
    return written;
  }

  private void addLasting(Instruction instruction, int depth, Set<String> written) {
    switch (instruction.kind) {
      case PUT_FIELD, PUT_STATIC -> written.addAll(List.of(field(instruction), FIELDS));
      case PUT_ELEMENT -> written.add(ELEMENTS);
      case CALL -> written.addAll(ofCall(instruction, depth));
      default -> {}
    }
  }

  private Set<String> ofCall(Instruction call, int depth) {
    ProjectMethod callee = classes.methodsOf(call.owner()).get(call.member() + call.descriptor());
    if (call.member().equals("<init>") || (callee != null && depth == 0)) {
      return Set.of();
    } else if (callee == null) {
      boolean harmless =
          call.member().isEmpty()
              || Conventions.isQuery(call.member())
              || call.owner()
                  .matches("java/lang/(String|Math|Integer|Long|Double|Character|Boolean)");
      return harmless ? Set.of() : Set.of(STATE, ELEMENTS);
    }
    Set<String> written = ofMethods.get(List.of(callee, depth));
    if (written == null) {
      written = new TreeSet<>();
      for (Instruction instruction : callee.body().instructions) {
        addLasting(instruction, depth - 1, written);
      }
      ofMethods.put(List.of(callee, depth), written);
    }
    return written;
  }
}
