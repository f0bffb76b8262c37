package io.github.pafl.engine.internal.explanation.model;

import io.github.pafl.engine.internal.method.debug.FeedbackRule;
import io.github.pafl.engine.internal.method.debug.Questions;
import io.github.pafl.engine.internal.method.flow.LineGraph;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * What the reader debugs with.
 *
 * @param fingerprint tells this recording from others
 * @param original the ranking before any judgment
 * @param graphs by block, that of the nearest failing test first
 * @param answers those that the settings give, by the ids of their calls
 */
public record Debugging(
    String fingerprint,
    FeedbackRule rule,
    Dependence dependence,
    List<Start> original,
    LineGraph dependences,
    List<Judged> judged,
    Map<Integer, List<GraphView>> graphs,
    List<RunView> runs,
    Map<String, Questions.Answer> answers) {
  public static final Debugging NONE =
      new Debugging(
          "",
          FeedbackRule.PAPER,
          Dependence.ORDER,
          List.of(),
          new LineGraph.Builder(0).build(),
          List.of(),
          Map.of(),
          List.of(),
          Map.of());

  /** The runs that some answers are about. */
  public List<RunView> answered() {
    return runs.stream().filter(run -> !run.among(answers).isEmpty()).toList();
  }

  /**
   * Some lines, as the judgments have ranked them, with their chances after the answers. The
   * likeliest comes first. The page's script repeats this arithmetic.
   */
  public List<Map.Entry<RankedLine, Double>> byAnswers(List<RankedLine> lines) {
    Map<Integer, Double> starts = new HashMap<>();
    original.forEach(start -> starts.put(start.line().block(), start.score()));
    Map<Integer, Double> chances = new HashMap<>();
    for (RankedLine line : lines) {
      double start = starts.getOrDefault(line.block(), 0.0);
      double kept = judged.isEmpty() || start == 0 ? 1 : line.suspect().place().score() / start;
      chances.put(line.block(), line.suspect().probability() * kept);
    }
    answered().forEach(run -> run.questions().weigh(chances, run.among(answers)));
    return lines.stream()
        .map(line -> Map.entry(line, chances.getOrDefault(line.block(), 0.0)))
        .sorted(Map.Entry.<RankedLine, Double>comparingByValue().reversed())
        .toList();
  }

  /** What says which lines depend on which. */
  public enum Dependence {
    TRACE("which lines used which others' values in the failing tests"),
    CODE("which lines can use which others' values, as no test was run again"),
    ORDER("the order of the lines in each method, as nothing more is known of them");

    private final String text;

    Dependence(String text) {
      this.text = text;
    }

    public String text() {
      return text;
    }
  }

  /** A line with the score that feedback starts from. */
  public record Start(RankedLine line, double score) {}

  /** A line that the settings judge. */
  public record Judged(RankedLine line, boolean correct) {
    public String verdict() {
      return correct ? "correct" : "faulty";
    }
  }
}
