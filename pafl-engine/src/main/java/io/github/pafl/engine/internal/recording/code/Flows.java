package io.github.pafl.engine.internal.recording.code;

import io.github.pafl.agent.internal.bytecode.Conventions;
import io.github.pafl.agent.internal.bytecode.Instruction;
import io.github.pafl.agent.internal.bytecode.Kind;
import io.github.pafl.agent.internal.bytecode.MethodBody;
import io.github.pafl.agent.internal.bytecode.ProjectMethod;
import io.github.pafl.agent.internal.journal.Site;
import io.github.pafl.engine.internal.method.flow.MethodFlow;
import io.github.pafl.engine.internal.method.flow.Variable;
import io.github.pafl.engine.internal.recording.CodeLine;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collection;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;

/** Reduces methods from instructions to lines. */
public final class Flows {
  /** Past this, following each variable back would take too long, and only control is kept. */
  private static final int MAX_INSTRUCTIONS = 3_000;

  private static final class Draft {
    final int index;
    final int number;
    final Set<Integer> successors = new TreeSet<>();
    final Set<Integer> dependsOn = new TreeSet<>();
    final Set<Variable> reads = new TreeSet<>();
    final Set<Variable> writes = new TreeSet<>();
    int operations;
    boolean branches;
    boolean raises;

    Draft(int index, int number) {
      this.index = index;
      this.number = number;
    }

    MethodFlow.Line finish() {
      successors.remove(index);
      dependsOn.remove(index);
      return new MethodFlow.Line(
          number,
          operations,
          branches,
          raises,
          List.copyOf(successors),
          List.copyOf(dependsOn),
          List.copyOf(reads),
          List.copyOf(writes));
    }
  }

  private final MethodBody body;
  private final String signature;
  private final boolean inJava;
  private final Draft[] lineOf;
  private final Map<Integer, Draft> lines = new LinkedHashMap<>();

  private Flows(ProjectMethod method, String source, String signature) {
    body = method.body();
    this.signature = signature;
    inJava = source.endsWith(".java");
    lineOf = new Draft[body.instructions.length];
    int number = 0;
    for (Instruction instruction : body.instructions) {
      // Inlined code counts for the line that it is inlined in.
      Site.Code place = method.placeOf(instruction);
      number = place.line > 0 && place.source.equals(source) ? place.line : number;
      lineOf[instruction.index] = lines.computeIfAbsent(number, n -> new Draft(lines.size(), n));
    }
  }

  /** The methods that have any of the lines. */
  public static List<MethodFlow> of(Collection<CodeLine> ran, ClassPath classes) {
    Map<String, List<CodeLine>> byClass =
        ran.stream()
            .collect(
                Collectors.groupingBy(
                    line -> line.className().replace('.', '/'), TreeMap::new, Collectors.toList()));
    List<MethodFlow> flows = new ArrayList<>();
    byClass.forEach(
        (className, own) -> {
          Set<Integer> numbers = own.stream().map(CodeLine::number).collect(Collectors.toSet());
          classes
              .methodsOf(className)
              .forEach(
                  (signature, method) -> {
                    if (method.hasAnyOf(numbers)) {
                      String source = method.placeOf(method.body().instructions[0]).source;
                      int open = signature.indexOf('(');
                      flows.add(
                          new MethodFlow(
                              source,
                              className,
                              signature.substring(0, open),
                              signature.substring(open),
                              new Flows(method, source, signature).finish()));
                    }
                  });
        });
    return flows;
  }

  private List<MethodFlow.Line> finish() {
    for (Instruction instruction : body.instructions) {
      Draft line = lineOf[instruction.index];
      Arrays.stream(body.flow.successorsOf(instruction.index))
          .filter(next -> next < lineOf.length)
          .forEach(next -> line.successors.add(lineOf[next].index));
      int before = line.operations;
      if (!instruction.generated) {
        describe(instruction, line);
      }
      line.operations = inJava || !Conventions.isImplicit(instruction) ? line.operations : before;
    }
    lineOf[0].reads.add(Variable.parametersOf(signature));
    for (int slot = 0;
        lineOf.length <= MAX_INSTRUCTIONS && slot < 2 * body.parameterTypes.length;
        slot++) {
      usesOf(slot, 0).forEach(use -> use.reads.add(Variable.parametersOf(signature)));
    }
    return lines.values().stream().map(Draft::finish).toList();
  }

  private void describe(Instruction instruction, Draft line) {
    switch (instruction.kind) {
      case BRANCH, SWITCH -> {
        line.operations++;
        line.branches = true;
        for (int next : body.flow.successorsOf(instruction.index)) {
          for (;
              next != instruction.join && next < lineOf.length;
              next = body.instructions[next].join) {
            lineOf[next].dependsOn.add(line.index);
          }
        }
      }
      case STORE, INCREMENT -> {
        line.operations += instruction.kind == Kind.INCREMENT ? 1 : 0;
        if (lineOf.length <= MAX_INSTRUCTIONS) {
          usesOf(instruction.variable(), instruction.index + 1)
              .forEach(use -> use.dependsOn.add(line.index));
        }
      }
      case CALL -> {
        line.operations++;
        if (!instruction.member().isEmpty() && !instruction.owner().startsWith("java/lang/")) {
          line.reads.add(Variable.resultOf(instruction.member() + instruction.descriptor()));
          line.writes.add(Variable.parametersOf(instruction.member() + instruction.descriptor()));
        }
      }
      case GET_FIELD, GET_STATIC -> line.reads.add(Variable.field(instruction.member()));
      case PUT_FIELD, PUT_STATIC -> line.writes.add(Variable.field(instruction.member()));
      case RETURN ->
          line.writes.addAll(
              instruction.operands == 0 ? List.of() : List.of(Variable.resultOf(signature)));
      case THROW -> line.raises = true;
      case COMPUTE, CONSTANT, GET_ELEMENT, PUT_ELEMENT, CAST -> line.operations++;
      default -> {}
    }
  }

  /** The lines that read a variable before it is set again. */
  private List<Draft> usesOf(int slot, int from) {
    List<Draft> uses = new ArrayList<>();
    BitSet seen = new BitSet();
    Deque<Integer> waiting = new ArrayDeque<>(List.of(from));
    while (!waiting.isEmpty()) {
      int index = waiting.pop();
      if (index < lineOf.length && !seen.get(index)) {
        seen.set(index);
        Kind kind = body.instructions[index].kind;
        boolean own =
            (kind == Kind.LOAD || kind == Kind.STORE || kind == Kind.INCREMENT)
                && body.instructions[index].variable() == slot;
        if (own && kind != Kind.STORE) {
          uses.add(lineOf[index]);
        }
        if (!own || kind == Kind.LOAD) {
          Arrays.stream(body.flow.successorsOf(index)).forEach(waiting::push);
        }
      }
    }
    return uses;
  }
}
