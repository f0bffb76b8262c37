package io.github.pafl.engine.internal.explanation;

import io.github.pafl.agent.internal.journal.Site;
import io.github.pafl.engine.internal.explanation.model.GraphView;
import io.github.pafl.engine.internal.explanation.model.RankedLine;
import io.github.pafl.engine.internal.explanation.model.SliceView;
import io.github.pafl.engine.internal.explanation.model.Suspects;
import io.github.pafl.engine.internal.method.debug.GraphBounds;
import io.github.pafl.engine.internal.method.debug.PathGraph;
import io.github.pafl.engine.internal.method.debug.PathGraphBuilder;
import io.github.pafl.engine.internal.method.debug.RunPaths;
import io.github.pafl.engine.internal.method.debug.RunSteps;
import io.github.pafl.engine.internal.method.flow.SourceNames;
import io.github.pafl.engine.internal.method.flow.Structure;
import io.github.pafl.engine.internal.method.slice.CallTree;
import io.github.pafl.engine.internal.method.slice.FailingRun;
import io.github.pafl.engine.internal.method.spectrum.IndexSet;
import io.github.pafl.engine.internal.ranking.recorded.BuildSpectrum;
import io.github.pafl.engine.internal.ranking.recorded.Slices;
import io.github.pafl.engine.internal.recording.SourceFile;
import io.github.pafl.engine.internal.recording.TestResult;
import io.github.pafl.engine.internal.recording.trace.LoadedTrace;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Puts the graphs of the top suspects into words. */
final class SuspectGraphs {
  private static final int SUSPECTS = 200;

  /** So many suspects get a graph for each of so many tests, and the others for the nearest one. */
  private static final int WITH_CHOICE = 10;

  private static final int VALUES_OF_A_LINE = 4;
  private static final Set<Site.Role> VALUED =
      EnumSet.of(
          Site.Role.WRITE, Site.Role.READ, Site.Role.ARGUMENT, Site.Role.RETURN, Site.Role.THROW);

  private final BuildSpectrum spectrum;
  private final Slices slices;
  private final RankedLines lines;
  private final GraphBounds bounds;
  private final Map<Integer, List<TestResult>> wanted = new LinkedHashMap<>();
  private final Map<Integer, TreeMap<Integer, GraphView>> drawn = new HashMap<>();

  SuspectGraphs(
      BuildSpectrum spectrum,
      Slices slices,
      RankedLines lines,
      List<RankedLine> suspects,
      List<Suspects> groups,
      GraphBounds bounds) {
    this.spectrum = spectrum;
    this.slices = slices;
    this.lines = lines;
    this.bounds = bounds;
    // With several faults, a line is best seen in a test that it may be to blame for.
    IdentityHashMap<TestResult, Map<Integer, Double>> shares = new IdentityHashMap<>();
    for (Suspects group : groups) {
      Map<Integer, Double> own = new HashMap<>();
      group.ranked().forEach(line -> own.put(line.block(), line.suspect().share()));
      group.tests().forEach(test -> shares.put(test, own));
    }
    for (RankedLine line : suspects.subList(0, Math.min(SUSPECTS, suspects.size()))) {
      int block = line.block();
      wanted.put(
          block,
          slices.tests().stream()
              .filter(
                  test ->
                      slices.distanceOf(test, block) < Integer.MAX_VALUE
                          || spectrum.blocksOf(test).orElse(IndexSet.EMPTY).contains(block))
              .sorted(
                  Comparator.comparingDouble(
                          (TestResult test) ->
                              -shares.getOrDefault(test, Map.of()).getOrDefault(block, 0.0))
                      .thenComparingInt(test -> slices.distanceOf(test, block)))
              .limit(wanted.size() < WITH_CHOICE ? WITH_CHOICE : 1)
              .toList());
    }
  }

  boolean wants(TestResult test) {
    return wanted.values().stream().anyMatch(tests -> tests.contains(test));
  }

  /** Draws the graphs of one test, while its trace is in memory. */
  void draw(
      TestResult test, LoadedTrace trace, FailingRun failing, CallTree calls, StepDescriber steps) {
    if (!wants(test)) {
      return;
    }
    RunPaths run =
        new RunPaths(
            failing,
            calls,
            spectrum.structure(),
            (node, method) -> {
              Site.Code code = trace.site(node).code;
              return code.method.equals(method.name())
                  && code.descriptor.equals(method.descriptor());
            });
    StepValues values = new StepValues(failing.graph(), trace, calls, steps);
    wanted.forEach(
        (block, tests) -> {
          if (tests.contains(test)) {
            PathGraphBuilder.traced(block, run, slices.widestOf(test), bounds)
                .ifPresent(
                    graph ->
                        drawn
                            .computeIfAbsent(block, b -> new TreeMap<>())
                            .put(tests.indexOf(test), view(graph, test, calls, steps, values)));
          }
        });
  }

  Map<Integer, List<GraphView>> all() {
    Map<Integer, List<GraphView>> all = new HashMap<>();
    drawn.forEach((block, graphs) -> all.put(block, List.copyOf(graphs.values())));
    IndexSet ran = spectrum.matrix().blocksOfFailingTests();
    for (int block : wanted.keySet()) {
      all.computeIfAbsent(
          block,
          b ->
              spectrum.structure().at(block).stream()
                  .limit(1)
                  .map(methodLine -> PathGraphBuilder.covered(methodLine, ran, bounds))
                  .map(this::untraced)
                  .toList());
    }
    return all;
  }

  private GraphView untraced(PathGraph graph) {
    List<GraphView.Edge> edges =
        graph.edges().stream()
            .map(edge -> new GraphView.Edge(edge.from(), edge.to(), false, ""))
            .toList();
    return new GraphView(
        "",
        graph.strategy(),
        graph.vertices().stream().map(vertex -> node(vertex, List.of())).toList(),
        edges);
  }

  private GraphView view(
      PathGraph graph, TestResult test, CallTree calls, StepDescriber steps, StepValues values) {
    List<GraphView.Node> nodes = new ArrayList<>();
    for (PathGraph.Vertex vertex : graph.vertices()) {
      nodes.add(
          node(vertex, valuesOf(vertex.nodes(), nodes.isEmpty() ? values : null, calls, steps)));
    }
    List<GraphView.Edge> edges = new ArrayList<>();
    graph
        .edges()
        .forEach(
            edge ->
                edges.add(
                    new GraphView.Edge(
                        edge.from(), edge.to(), edge.taken() > 0, labelOf(edge, graph, steps))));
    if (graph.outerCall() >= 0 && steps.of(graph.outerCall()).line() > 0) {
      SliceView.Step call = steps.of(graph.outerCall());
      edges.add(new GraphView.Edge(nodes.size(), graph.entry(), true, "calls"));
      nodes.add(
          new GraphView.Node(
              -1, call.fileName(), call.file(), call.line(), call.text(), true, List.of()));
    }
    return new GraphView(test.shortName(), graph.strategy(), nodes, edges);
  }

  /**
   * A branch's outcome is on its edges, since each turn may have had another. Only the suspect is
   * given with all that it used.
   */
  private static List<String> valuesOf(
      List<Integer> nodes, @Nullable StepValues all, CallTree calls, StepDescriber steps) {
    CallTree.Call call = nodes.isEmpty() ? null : calls.callOf(nodes.get(0));
    if (call == null) {
      return List.of();
    }
    int turn = calls.turnOf(nodes.get(0));
    Stream<String> values =
        all != null
            ? all
                .of(new RunSteps.Step(call, nodes.get(0), nodes.get(nodes.size() - 1), false))
                .stream()
                .map(Map.Entry::getKey)
            : nodes.stream()
                .filter(node -> VALUED.contains(steps.roleOf(node)) && steps.says(node))
                .map(node -> steps.of(node).sentence())
                .distinct()
                .limit(VALUES_OF_A_LINE);
    return values.map(value -> turn == 1 ? value : value + " (turn " + turn + ")").toList();
  }

  private static String labelOf(PathGraph.Edge edge, PathGraph graph, StepDescriber steps) {
    if (graph.vertices().get(edge.from()).call() != graph.vertices().get(edge.to()).call()) {
      return "calls";
    }
    if (edge.taken() < 2) {
      return edge.branch() < 0 ? "" : steps.of(edge.branch()).sentence();
    }
    // What was compared differs from turn to turn.
    SliceView.Step branch = edge.branch() < 0 ? null : steps.of(edge.branch());
    return (branch == null || branch.value().isEmpty()
            ? ""
            : branch.name() + " was " + branch.value() + " ")
        + "("
        + edge.taken()
        + " times)";
  }

  private GraphView.Node node(PathGraph.Vertex vertex, List<String> values) {
    Structure.Method method = vertex.methodLine().method();
    SourceFile file = fileOf(method).orElse(null);
    int number = vertex.methodLine().line().number();
    return new GraphView.Node(
        vertex.call(),
        SourceNames.of(method.flow().className(), "", method.flow().source()).simpleClassName()
            + "."
            + method.flow().sourceName(),
        file,
        number,
        file == null ? "" : lines.textOf(file, number),
        vertex.ran(),
        values);
  }

  private Optional<SourceFile> fileOf(Structure.Method method) {
    return method.blocks().stream()
        .filter(block -> block >= 0)
        .findFirst()
        .map(block -> lines.code(block).file());
  }
}
