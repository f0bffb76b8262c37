package io.github.pafl.engine.internal.method.debug;

import static java.util.Objects.requireNonNull;

import io.github.pafl.engine.internal.method.flow.MethodFlow;
import io.github.pafl.engine.internal.method.flow.Structure;
import io.github.pafl.engine.internal.method.slice.DependenceGraph;
import io.github.pafl.engine.internal.method.slice.Slice;
import io.github.pafl.engine.internal.method.spectrum.IndexSet;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.IntPredicate;
import java.util.function.IntUnaryOperator;
import java.util.stream.Stream;

/** Chooses what the graph of a suspect shows, by the size of its method. */
public final class PathGraphBuilder {
  private final GraphBounds bounds;
  private final List<PathGraph.Vertex> vertices = new ArrayList<>();
  private final Map<Ends, PathGraph.Edge> edges = new LinkedHashMap<>();
  private int calls;
  private int entry;

  private PathGraphBuilder(GraphBounds bounds) {
    this.bounds = bounds;
  }

  /** Empty if the run did not reach the block. */
  public static Optional<PathGraph> traced(
      int block, RunPaths run, Slice slice, GraphBounds bounds) {
    int node = run.executionOf(block, slice);
    return run.methodLineOf(node)
        .map(methodLine -> new PathGraphBuilder(bounds).follow(run, node, methodLine));
  }

  /** With no trace, all that is known of the path is which lines ran. */
  public static PathGraph covered(
      Structure.MethodLine methodLine, IndexSet ran, GraphBounds bounds) {
    PathGraphBuilder graph = new PathGraphBuilder(bounds);
    boolean large = basicBlocksOf(methodLine) > bounds.maxBasicBlocks();
    graph.addLines(
        methodLine,
        leadingTo(methodLine, large ? bounds.window() : Integer.MAX_VALUE),
        line -> {
          int block = methodLine.method().blocks().get(line);
          return block >= 0 && ran.contains(block);
        },
        Map.of());
    return graph.build(
        large ? PathGraph.Strategy.PATH : PathGraph.Strategy.METHOD, DependenceGraph.NONE);
  }

  private PathGraph follow(RunPaths run, int node, Structure.MethodLine methodLine) {
    entry = addCall(methodLine, run, node);
    Structure.MethodLine reached = methodLine;
    int call = run.callerOf(node);
    while (basicBlocksOf(reached) < bounds.minBasicBlocks()
        && calls < bounds.window()
        && run.methodLineOf(call).isPresent()) {
      reached = run.methodLineOf(call).orElseThrow();
      take(vertices.size(), entry, DependenceGraph.NONE);
      entry = addCall(reached, run, call);
      call = run.callerOf(call);
    }
    int size = basicBlocksOf(methodLine);
    boolean climbing = basicBlocksOf(reached) < bounds.minBasicBlocks() && calls < bounds.window();
    return build(
        size > bounds.maxBasicBlocks()
            ? PathGraph.Strategy.PATH
            : size < bounds.minBasicBlocks()
                ? PathGraph.Strategy.CALLERS
                : PathGraph.Strategy.METHOD,
        climbing ? call : DependenceGraph.NONE);
  }

  private PathGraph build(PathGraph.Strategy strategy, int outerCall) {
    return new PathGraph(strategy, vertices, List.copyOf(edges.values()), entry, outerCall);
  }

  /** Adds one call of a method, and gives the vertex at which its path starts. */
  private int addCall(Structure.MethodLine end, RunPaths run, int node) {
    boolean large = basicBlocksOf(end) > bounds.maxBasicBlocks();
    List<RunPaths.Step> path = withSilentLines(run.pathTo(node), end.method().flow());
    if (large) {
      path = path.subList(Math.max(0, path.size() - bounds.window()), path.size());
    }
    Set<Integer> ran = new TreeSet<>();
    path.forEach(step -> ran.add(step.line()));
    Set<Integer> shown = leadingTo(end, large ? bounds.distance() : Integer.MAX_VALUE);
    shown.addAll(ran);
    IntUnaryOperator vertex = addLines(end, shown, ran::contains, run.latestTurnsAt(node));
    for (int i = 1; i < path.size(); i++) {
      take(
          vertex.applyAsInt(path.get(i - 1).line()),
          vertex.applyAsInt(path.get(i).line()),
          path.get(i - 1).branch());
    }
    return vertex.applyAsInt(path.get(0).line());
  }

  private IntUnaryOperator addLines(
      Structure.MethodLine end,
      Set<Integer> lines,
      IntPredicate ran,
      Map<Integer, List<Integer>> nodes) {
    Map<Integer, Integer> indexes = new LinkedHashMap<>();
    for (int line : lines) {
      indexes.put(line, vertices.size());
      vertices.add(
          new PathGraph.Vertex(
              calls,
              new Structure.MethodLine(end.method(), line),
              ran.test(line),
              ran.test(line) ? nodes.getOrDefault(line, List.of()) : List.of()));
    }
    indexes.forEach(
        (line, from) ->
            end.method().flow().lines().get(line).successors().stream()
                .map(indexes::get)
                .filter(Objects::nonNull)
                .forEach(
                    to ->
                        edges.put(
                            new Ends(from, to),
                            new PathGraph.Edge(from, to, 0, DependenceGraph.NONE))));
    calls++;
    return line -> requireNonNull(indexes.get(line));
  }

  private void take(int from, int to, int branch) {
    edges.merge(
        new Ends(from, to),
        new PathGraph.Edge(from, to, 1, branch),
        (old, next) -> new PathGraph.Edge(from, to, old.taken() + 1, branch));
  }

  /** A line that computes nothing, such as a {@code break}, leaves no step in a trace. */
  private static List<RunPaths.Step> withSilentLines(
      List<RunPaths.Step> traced, MethodFlow method) {
    List<RunPaths.Step> path = new ArrayList<>();
    for (RunPaths.Step step : traced) {
      List<Integer> ways =
          path.isEmpty()
              ? List.of(0)
              : method.lines().get(path.get(path.size() - 1).line()).successors();
      if (!ways.contains(step.line())) {
        ways.stream()
            .map(way -> straightTo(step.line(), way, method))
            .filter(lines -> !lines.isEmpty())
            .min(Comparator.comparingInt(List::size))
            .ifPresent(
                lines ->
                    lines.forEach(line -> path.add(new RunPaths.Step(line, DependenceGraph.NONE))));
      }
      path.add(step);
    }
    return path;
  }

  /** The few lines without a branch from one line to before another, or none. */
  private static List<Integer> straightTo(int goal, int start, MethodFlow method) {
    List<Integer> lines = new ArrayList<>(List.of(start));
    while (lines.size() <= 3) {
      List<Integer> next = method.lines().get(lines.get(lines.size() - 1)).successors();
      if (next.size() != 1) {
        break;
      } else if (next.get(0) == goal) {
        return lines;
      }
      lines.add(next.get(0));
    }
    return List.of();
  }

  /** The line first, and then those from which control can reach it in so many steps. */
  private static Set<Integer> leadingTo(Structure.MethodLine end, int distance) {
    List<List<Integer>> before = predecessorsIn(end.method().flow());
    Set<Integer> reached = new LinkedHashSet<>(List.of(end.index()));
    List<Integer> rim = List.of(end.index());
    for (int steps = 0; steps < distance && !rim.isEmpty(); steps++) {
      rim = rim.stream().flatMap(line -> before.get(line).stream()).filter(reached::add).toList();
    }
    return reached;
  }

  private static int basicBlocksOf(Structure.MethodLine methodLine) {
    MethodFlow method = methodLine.method().flow();
    return (int)
        predecessorsIn(method).stream()
            .filter(
                before ->
                    before.size() != 1
                        || method.lines().get(before.get(0)).successors().size() != 1)
            .count();
  }

  private static List<List<Integer>> predecessorsIn(MethodFlow method) {
    List<List<Integer>> before =
        Stream.<List<Integer>>generate(ArrayList::new).limit(method.lines().size()).toList();
    for (int line = 0; line < before.size(); line++) {
      for (int next : method.lines().get(line).successors()) {
        before.get(next).add(line);
      }
    }
    return before;
  }

  private record Ends(int from, int to) {}
}
