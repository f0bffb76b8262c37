package io.github.pafl.engine.internal.method.flow;

import io.github.pafl.engine.internal.method.spectrum.IndexSet;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntUnaryOperator;

/** The methods that failing tests ran, over the blocks of a spectrum. It may lack any block. */
public final class Structure {
  /**
   * A method.
   *
   * @param blocks for each of its lines, the block, or -1
   */
  public record Method(MethodFlow flow, List<Integer> blocks) {}

  /** One line of a method. */
  public record MethodLine(Method method, int index) {
    public MethodFlow.Line line() {
      return method.flow.lines().get(index);
    }
  }

  private record Identity(List<Integer> blocks, String name, String descriptor) {}

  private final Map<Identity, Method> methods = new LinkedHashMap<>();
  private final Map<Integer, List<MethodLine>> methodLines = new HashMap<>();

  /** Adds a method, unless another module's recording has brought it already. */
  public void add(MethodFlow flow, IntUnaryOperator blockOfLine) {
    Method method =
        new Method(
            flow,
            flow.lines().stream().map(line -> blockOfLine.applyAsInt(line.number())).toList());
    if (methods.putIfAbsent(new Identity(method.blocks, flow.name(), flow.descriptor()), method)
        == null) {
      for (int i = 0; i < method.blocks.size(); i++) {
        methodLines
            .computeIfAbsent(method.blocks.get(i), block -> new ArrayList<>())
            .add(new MethodLine(method, i));
      }
    }
  }

  public Collection<Method> methods() {
    return methods.values();
  }

  /** A line is in several methods if it has a lambda, or sets a field for several constructors. */
  public List<MethodLine> at(int block) {
    return methodLines.getOrDefault(block, List.of());
  }

  public boolean branches(int block) {
    return at(block).stream().anyMatch(methodLine -> methodLine.line().branches());
  }

  /** The blocks that can run next in the same method. */
  public int[] successorsOf(int block) {
    return at(block).stream()
        .flatMap(
            methodLine ->
                methodLine.line().successors().stream().map(methodLine.method.blocks::get))
        .mapToInt(next -> next)
        .filter(next -> next >= 0)
        .toArray();
  }

  /**
   * Adds the dependences that the code allows between some blocks, whether or not a run had them.
   */
  public void addDependences(IndexSet blocks, LineGraph.Builder graph) {
    for (int block : blocks.toArray()) {
      for (MethodLine methodLine : at(block)) {
        methodLine.line().dependsOn().stream()
            .map(methodLine.method.blocks::get)
            .filter(other -> other >= 0 && blocks.contains(other))
            .forEach(other -> graph.add(block, other));
        methodLine.line().reads().forEach(name -> graph.add(block, graph.junction(name)));
        methodLine.line().writes().forEach(name -> graph.add(graph.junction(name), block));
      }
    }
  }

  /**
   * Those of the blocks that did not run again in a traced run.
   *
   * @param traced the blocks that have a node in the trace. A line need not have one, so all that
   *     run in sequence with such a block count too.
   */
  public IndexSet notRepeated(IndexSet blocks, IndexSet traced) {
    return IndexSet.of(
        Arrays.stream(blocks.toArray())
            .filter(
                block ->
                    !traced.contains(block)
                        && !at(block).isEmpty()
                        && at(block).stream()
                            .allMatch(
                                methodLine ->
                                    hasNodes(methodLine)
                                        && !hasTracedNeighbour(methodLine, traced)))
            .toArray());
  }

  /**
   * A constructor's first line may hold nothing but the call of {@code super()}, which leaves none.
   */
  private static boolean hasNodes(MethodLine methodLine) {
    return methodLine.line().operations()
        > (methodLine.index == 0 && methodLine.method.flow.name().equals("<init>") ? 1 : 0);
  }

  /** Whether a traced line leads to it with no branch between them. */
  private static boolean hasTracedNeighbour(MethodLine methodLine, IndexSet traced) {
    List<MethodFlow.Line> lines = methodLine.method.flow.lines();
    Deque<Integer> open = new ArrayDeque<>(List.of(methodLine.index));
    Set<Integer> seen = new HashSet<>(open);
    while (!open.isEmpty()) {
      int index = open.pop();
      int block = methodLine.method.blocks.get(index);
      // The entry runs whenever any line of its method does.
      if (index == 0
          ? methodLine.method.blocks.stream().anyMatch(each -> each >= 0 && traced.contains(each))
          : block >= 0 && traced.contains(block)) {
        return true;
      }
      for (int other = 0; other < lines.size(); other++) {
        if (!lines.get(other).branches()
            && lines.get(other).successors().contains(index)
            && seen.add(other)) {
          open.add(other);
        }
      }
    }
    return false;
  }
}
