package io.github.pafl.engine.internal.investigation.mutation;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * A source file with many mutants in it, of which a number switches one on. So one compilation
 * serves them all. Every line of the file keeps its number.
 */
final class Schema {
  /** Stands in for the agent's class, which knows the mutant that is switched on. */
  static final String HOOKS = "io.github.pafl.agent.internal.experiment.ExperimentHooks";

  private static final Pattern LITERAL_OR_COMMENT =
      Pattern.compile(
          "\"(?:[^\"\\\\]++|\\\\.)*+\"|'(?:[^'\\\\]++|\\\\.)*+'|//[^\\r\\n]*|/\\*(?s:.*?)\\*/|[\\r\\n]");

  /** Characters of the schema, and the mutants that are to blame if javac rejects them. */
  private record Span(int start, int end, List<Mutant> mutants) {
    int distanceTo(int position) {
      return Math.max(0, Math.max(start - position, position - end + 1));
    }
  }

  private final String source;
  private final List<Mutant> mutants = new ArrayList<>();
  private final StringBuilder text = new StringBuilder();
  private final List<Span> spans = new ArrayList<>();

  /** Their targets must not overlap. */
  Schema(String source, List<Mutant> all) {
    this.source = source;
    Map<Target, List<Mutant>> byTarget =
        all.stream()
            .collect(
                Collectors.groupingBy(
                    Mutant::target,
                    () ->
                        new TreeMap<>(
                            Comparator.comparingInt(Target::start).thenComparingInt(Target::end)),
                    Collectors.toList()));
    int at = 0;
    for (Map.Entry<Target, List<Mutant>> each : byTarget.entrySet()) {
      text.append(source, at, each.getKey().start());
      int start = text.length();
      add(each.getKey(), each.getValue());
      spans.add(new Span(start, text.length(), each.getValue()));
      at = each.getKey().end();
    }
    text.append(source, at, source.length());
  }

  String text() {
    return text.toString();
  }

  /** Each has the number of its place here, from 1. */
  List<Mutant> mutants() {
    return mutants;
  }

  /** The mutant in which an error lies or, if it lies in none, all those of the nearest target. */
  List<Mutant> blamedFor(int position) {
    return spans.stream()
        .min(
            Comparator.comparingInt(
                    (Span span) ->
                        span.distanceTo(position)
                            + (span.distanceTo(position) > 0 && span.mutants.size() == 1 ? 1 : 0))
                .thenComparingInt(span -> span.mutants.size()))
        .map(Span::mutants)
        .orElse(List.of());
  }

  private void add(Target target, List<Mutant> own) {
    int first = mutants.size() + 1;
    mutants.addAll(own);
    String condition = isAmong(first, mutants.size());
    String original = source.substring(target.start(), target.end());
    if (target.form() == Target.Form.EXPRESSION) {
      text.append("((").append(condition).append(") ? ");
      choose(target, first, mutants.size());
      text.append(" : ").append(cast(target)).append('(').append(original).append("))");
    } else {
      text.append("{ if (").append(condition).append(") ");
      choose(target, first, mutants.size());
      text.append(" else { ").append(original).append(" } }");
    }
  }

  /** By halves, so that a mutant in a hot loop is not taken for a hang. */
  private void choose(Target target, int first, int last) {
    boolean value = target.form() == Target.Form.EXPRESSION;
    if (first == last) {
      int start = text.length();
      Mutant mutant = mutants.get(first - 1);
      text.append(value ? cast(target) + "(" : "{ ")
          .append(oneLine(mutant.targetIn(source)))
          .append(value ? ")" : " }");
      spans.add(new Span(start, text.length(), List.of(mutant)));
      return;
    }
    int middle = (first + last) / 2;
    text.append(value ? "(" : "{ if (").append(isAmong(first, middle)).append(value ? " ? " : ") ");
    choose(target, first, middle);
    text.append(value ? " : " : " else ");
    choose(target, middle + 1, last);
    text.append(value ? ")" : " }");
  }

  private static String isAmong(int first, int last) {
    return HOOKS + ".isMutant(" + first + ", " + last + ")";
  }

  private static String cast(Target target) {
    return target.cast().isEmpty() ? "" : "(" + target.cast() + ") ";
  }

  private static String oneLine(String code) {
    return LITERAL_OR_COMMENT
        .matcher(code)
        .replaceAll(
            found ->
                found.group().matches("(?s)[\"'].*")
                    ? Matcher.quoteReplacement(found.group())
                    : " ");
  }
}
