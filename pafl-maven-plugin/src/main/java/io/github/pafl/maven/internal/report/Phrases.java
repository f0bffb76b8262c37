package io.github.pafl.maven.internal.report;

import static java.util.stream.Collectors.joining;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.List;

/** How the writers and the templates word and shorten what they show. */
public final class Phrases {
  private Phrases() {}

  public static <T> List<T> first(int limit, List<T> items) {
    return items.subList(0, Math.min(limit, items.size()));
  }

  public static String capitalized(String text) {
    return text.isEmpty() ? text : Character.toUpperCase(text.charAt(0)) + text.substring(1);
  }

  /** Each of the clauses that say what a line does, as a sentence. */
  public static String sentences(List<String> clauses) {
    return clauses.stream().map(clause -> "It " + clause + ".").collect(joining(" "));
  }

  public static <T> List<T> rest(int limit, List<T> items) {
    return items.subList(Math.min(limit, items.size()), items.size());
  }

  public static String decimal(double value) {
    return Double.isInfinite(value)
        ? "infinite"
        : BigDecimal.valueOf(value).setScale(2, RoundingMode.HALF_UP).toPlainString();
  }
}
