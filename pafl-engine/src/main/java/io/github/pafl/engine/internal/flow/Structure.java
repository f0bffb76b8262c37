package io.github.pafl.engine.internal.flow;

import io.github.pafl.engine.internal.spectrum.BlockSet;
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
  public record Spot(Method method, int index) {
    public MethodFlow.Line line() {
      return method.flow.lines().get(index);
    }
  }

  private final Map<List<Object>, Method> methods = new LinkedHashMap<>();
  private final Map<Integer, List<Spot>> spots = new HashMap<>();

  /** Adds a method, unless another module's recording has brought it already. */
  public void add(MethodFlow flow, IntUnaryOperator blockOfLine) {
    Method method =
        new Method(
            flow,
            flow.lines().stream().map(line -> blockOfLine.applyAsInt(line.number())).toList());
    if (methods.putIfAbsent(List.of(method.blocks, flow.name(), flow.descriptor()), method)
        == null) {
      for (int i = 0; i < method.blocks.size(); i++) {
        spots
            .computeIfAbsent(method.blocks.get(i), block -> new ArrayList<>())
            .add(new Spot(method, i));
      }
    }
  }

  public Collection<Method> methods() {
    return methods.values();
  }

  /** A line is in several methods if it has a lambda, or sets a field for several constructors. */
  public List<Spot> at(int block) {
    return spots.getOrDefault(block, List.of());
  }

  public boolean branches(int block) {
    return at(block).stream().anyMatch(spot -> spot.line().branches());
  }

  /** The blocks that can run next in the same method. */
  int[] successorsOf(int block) {
    return at(block).stream()
        .flatMap(spot -> spot.line().successors().stream().map(spot.method.blocks::get))
        .mapToInt(next -> next)
        .filter(next -> next >= 0)
        .toArray();
  }

  /**
   * Adds the dependences that the code allows between some blocks, whether or not a run had them.
   */
  public void addDependences(BlockSet blocks, LineGraph.Builder graph) {
    for (int block : blocks.toArray()) {
      for (Spot spot : at(block)) {
        spot.line().dependsOn().stream()
            .map(spot.method.blocks::get)
            .filter(other -> other >= 0 && blocks.contains(other))
            .forEach(other -> graph.add(block, other));
        spot.line().reads().forEach(name -> graph.add(block, graph.junction(name)));
        spot.line().writes().forEach(name -> graph.add(graph.junction(name), block));
      }
    }
  }

  /**
   * Those of the blocks that did not run again in a traced run.
   *
   * @param traced the blocks that have a node in the trace. A line need not have one, so all that
   *     run in sequence with such a block count too.
   */
  public BlockSet notRepeated(BlockSet blocks, BlockSet traced) {
    return BlockSet.of(
        Arrays.stream(blocks.toArray())
            .filter(
                block ->
                    !traced.contains(block)
                        && !at(block).isEmpty()
                        && at(block).stream()
                            .allMatch(spot -> hasNodes(spot) && !hasTracedNeighbour(spot, traced)))
            .toArray());
  }

  /**
   * A constructor's first line may hold nothing but the call of {@code super()}, which leaves none.
   */
  private static boolean hasNodes(Spot spot) {
    return spot.line().operations()
        > (spot.index == 0 && spot.method.flow.name().equals("<init>") ? 1 : 0);
  }

  /** Whether a traced line leads to it with no branch between them. */
  private static boolean hasTracedNeighbour(Spot spot, BlockSet traced) {
    List<MethodFlow.Line> lines = spot.method.flow.lines();
    Deque<Integer> open = new ArrayDeque<>(List.of(spot.index));
    Set<Integer> seen = new HashSet<>(open);
    while (!open.isEmpty()) {
      int index = open.pop();
      int block = spot.method.blocks.get(index);
      // The entry runs whenever any line of its method does.
      if (index == 0
          ? spot.method.blocks.stream().anyMatch(each -> each >= 0 && traced.contains(each))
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
