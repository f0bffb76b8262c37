package io.github.pafl.engine.internal.method.flow;

import java.util.List;

/**
 * A method, line by line.
 *
 * @param source by package and name, such as {@code shop/Fare.java}
 * @param lines its entry first
 */
public record MethodFlow(
    String source, String className, String name, String descriptor, List<Line> lines) {
  /**
   * What a line does. Other lines are given by their indexes.
   *
   * @param operations how many computations, comparisons, calls and constants it has
   * @param dependsOn the lines that control it, or that set a local variable that it reads
   * @param reads fields, the results of its calls, and its method's parameters
   * @param writes what it gives to lines of other methods
   */
  public record Line(
      int number,
      int operations,
      boolean branches,
      boolean raises,
      List<Integer> successors,
      List<Integer> dependsOn,
      List<Variable> reads,
      List<Variable> writes) {}

  /** The name that the source has for it, or for the method around a lambda. */
  public String sourceName() {
    String own = SourceNames.of(className, name, source).enclosingMethod();
    return own.equals("<init>") || own.equals("new") ? className.replaceFirst(".*[/$]", "") : own;
  }
}
