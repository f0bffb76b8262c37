package io.github.pafl.engine.internal.explanation.model;

import io.github.pafl.engine.internal.method.debug.FeedbackRule;
import io.github.pafl.engine.internal.method.debug.Questions;
import io.github.pafl.engine.internal.method.flow.LineGraph;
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

  /** The likeliest lines by the answers about the first run that has any, with their chances. */
  public List<Map.Entry<RankedLine, Double>> byAnswers() {
    Map<Integer, Double> chances =
        runs.stream()
            .filter(run -> !run.among(answers).isEmpty())
            .findFirst()
            .map(run -> run.questions().chances(run.among(answers)))
            .orElse(Map.of());
    return original.stream()
        .map(Start::line)
        .filter(line -> chances.containsKey(line.block()))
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
