package io.github.pafl.it.harness;

import com.fasterxml.jackson.databind.ObjectMapper;
import io.github.pafl.engine.internal.method.debug.Feedback;
import io.github.pafl.engine.internal.method.debug.FeedbackRule;
import io.github.pafl.engine.internal.method.flow.LineGraph;
import io.github.pafl.engine.internal.method.spectrum.IndexSet;
import io.github.pafl.engine.internal.method.spectrum.Order;
import io.github.pafl.engine.internal.method.spectrum.Place;
import io.github.pafl.engine.internal.method.spectrum.Scores;
import io.github.pafl.engine.internal.support.Names;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.SortedSet;
import java.util.stream.IntStream;

/** A random ranking with ties, dependences and marks, for the engine and for the page. */
public final class RandomJudgments {

  private final List<Place> ranking;
  private final LineGraph graph;
  private final Feedback feedback;
  private final FeedbackRule rule;
  private final Map<Integer, String> marks = new HashMap<>();

  public RandomJudgments(int seed, int lines, int markCount) {
    Random random = new Random(seed);
    double[] scores =
        random
            .ints(lines, seed % 3 == 0 ? -3 : 0, lines / 3)
            .mapToDouble(n -> n == 7 && seed % 5 == 1 ? Double.POSITIVE_INFINITY : n / 7.0)
            .toArray();
    ranking = Order.of(IndexSet.of(IntStream.range(0, lines).toArray()), new Scores(scores));
    LineGraph.Builder builder = new LineGraph.Builder(lines);
    int parts = seed % 4 < 2 ? 0 : 3 * lines;
    IntStream.range(0, parts).forEach(part -> builder.part(part, random.nextInt(lines)));
    int nodes = lines + parts + 3;
    random
        .ints(nodes * (1 + seed % 4) * 2L / 3, 0, nodes)
        .forEach(user -> builder.add(user, random.nextInt(nodes)));
    graph = builder.build();
    feedback = new Feedback(ranking, graph);
    rule = FeedbackRule.values()[seed % 2];
    random
        .ints(markCount, 0, lines)
        .forEach(line -> marks.put(line, random.nextInt(3) == 0 ? "faulty" : "correct"));
  }

  public List<Place> byTheEngine() {
    return feedback.apply(rule, marked("correct"), marked("faulty"));
  }

  /** An expression that sets the global {@code ranking}, and gives the page's order. */
  public String script() {
    ObjectMapper json = new ObjectMapper();
    Map<String, Object> data =
        Map.of(
            "rule",
            Names.of(rule),
            "suspects",
            IntStream.range(0, ranking.size())
                .mapToObj(
                    i ->
                        Map.of(
                            "id",
                            ranking.get(i).block(),
                            "score",
                            feedback.startOf(i),
                            "rank",
                            ranking.get(i).rank()))
                .toList(),
            "dependences",
            listed(graph.edges()),
            "parts",
            listed(graph.parts()));
    return "rerank(window.ranking = %s, new Map(%s))"
        .formatted(
            json.valueToTree(data),
            json.valueToTree(
                marks.entrySet().stream()
                    .map(mark -> List.of(mark.getKey(), mark.getValue()))
                    .toList()));
  }

  private IndexSet marked(String verdict) {
    return IndexSet.of(
        marks.keySet().stream()
            .filter(line -> marks.get(line).equals(verdict))
            .mapToInt(line -> line)
            .toArray());
  }

  private static List<Map<String, Object>> listed(Map<Integer, SortedSet<Integer>> lists) {
    return lists.entrySet().stream()
        .map(list -> Map.of("id", list.getKey(), "on", list.getValue()))
        .toList();
  }
}
