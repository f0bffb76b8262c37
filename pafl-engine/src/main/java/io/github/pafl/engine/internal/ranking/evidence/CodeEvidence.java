package io.github.pafl.engine.internal.ranking.evidence;

import io.github.pafl.engine.internal.method.flow.MethodFlow;
import io.github.pafl.engine.internal.method.flow.Structure;
import io.github.pafl.engine.internal.method.flow.Variable;
import io.github.pafl.engine.internal.method.spectrum.IndexSet;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** What the code of a line says: how much of it there is to get wrong. */
public final class CodeEvidence {
  private static final int MANY_OPERATIONS = 16;
  private static final int LINES_OF_A_THROW = 4;

  private CodeEvidence() {}

  /** About the blocks that failing tests ran. */
  public static List<Evidence> of(IndexSet ran, Structure structure) {
    Set<Variable> ownCalls =
        structure.methods().stream()
            .map(method -> Variable.parametersOf(method.flow().name() + method.flow().descriptor()))
            .collect(Collectors.toSet());
    List<Evidence> evidence = new ArrayList<>();
    ran.forEach(
        block -> {
          // A call of the project's code has its own lines to be wrong in.
          long operations =
              structure.at(block).stream()
                  .map(Structure.MethodLine::line)
                  .mapToLong(
                      line ->
                          line.operations()
                              - line.writes().stream().filter(ownCalls::contains).count())
                  .max()
                  .orElse(-1);
          if (operations > 0) {
            evidence.add(
                new Evidence(
                    EvidenceKind.LOGIC,
                    block,
                    Math.pow(
                        Math.min(1, Math.log1p((double) operations) / Math.log1p(MANY_OPERATIONS)),
                        2),
                    "has calls, comparisons or arithmetic of its own, which may be wrong"));
          }
          structure.at(block).stream()
              .limit(1)
              .flatMap(methodLine -> judge(block, methodLine, operations, ran).stream())
              .forEach(evidence::add);
        });
    return evidence;
  }

  private static Optional<Evidence> judge(
      int block, Structure.MethodLine methodLine, long operations, IndexSet ran) {
    MethodFlow method = methodLine.method().flow();
    MethodFlow.Line line = methodLine.line();
    if (onlyThrows(method, line)) {
      return Optional.of(
          new Evidence(
              EvidenceKind.ERROR_PATH,
              block,
              1,
              "only leads to a throw, so a fault is likelier before it"));
    } else if (line.branches()
        && line.successors().stream()
            .anyMatch(
                next ->
                    onlyThrows(method, method.lines().get(next))
                        && !ran.contains(Math.max(0, methodLine.method().blocks().get(next))))) {
      return Optional.of(
          new Evidence(
              EvidenceKind.ERROR_PATH, block, 1, "checks for an error that no failing test had"));
    } else if (onlyDelegates(method, line, operations)) {
      return Optional.of(
          new Evidence(EvidenceKind.DELEGATION, block, 1, "only hands the work to another method"));

    } else if (operations == 0
        && line.writes().contains(Variable.resultOf(method.name() + method.descriptor()))) {
      return Optional.of(
          new Evidence(EvidenceKind.PASS_THROUGH, block, 1, "only passes a value on"));
    }
    return Optional.empty();
  }

  /**
   * For a line that only throws or returns a constant, the conditions that decide on it, the
   * nearest first.
   */
  public static IntStream conditionsOf(int block, Structure structure) {
    return structure.at(block).stream()
        .limit(1)
        .filter(exit -> onlyThrows(exit.method().flow(), exit.line()) || returnsConstant(exit))
        .flatMapToInt(
            exit -> {
              List<MethodFlow.Line> lines = exit.method().flow().lines();
              return exit.line().dependsOn().stream()
                  .filter(index -> index != exit.index() && lines.get(index).branches())
                  .sorted(Comparator.reverseOrder())
                  .mapToInt(exit.method().blocks()::get);
            });
  }

  /** Takes the line's operations other than calls of the project's code. */
  private static boolean onlyDelegates(MethodFlow method, MethodFlow.Line line, long operations) {
    return method.lines().size() <= 2
        && !line.branches()
        && line.operations() > operations
        && !method.name().startsWith("lambda$")
        && method.lines().stream().filter(each -> each.operations() > 0).count() == 1;
  }

  private static boolean returnsConstant(Structure.MethodLine methodLine) {
    MethodFlow method = methodLine.method().flow();
    MethodFlow.Line line = methodLine.line();
    return // What a method returns last is where a missing case would go.
    method.lines().stream().anyMatch(other -> other.number() > line.number())
        && line.operations() == 1
        && line.reads().isEmpty()
        && !line.branches()
        && line.writes().equals(List.of(Variable.resultOf(method.name() + method.descriptor())));
  }

  private static boolean onlyThrows(MethodFlow method, MethodFlow.Line start) {
    MethodFlow.Line line = start;
    for (int i = 0;
        i < LINES_OF_A_THROW && !line.raises() && !line.branches() && line.successors().size() == 1;
        i++) {
      line = method.lines().get(line.successors().get(0));
    }
    return line.raises() && !line.branches();
  }
}
