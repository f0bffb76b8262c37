package io.github.pafl.maven.internal.report;

import io.github.pafl.engine.internal.recording.Failure;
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

  public static String sentences(List<String> clauses) {
    StringBuilder text = new StringBuilder();
    for (String clause : clauses) {
      text.append(capitalized(Failure.cut(clause, 300))).append(". ");
    }
    return text.toString();
  }

  public static String decimal(double value) {
    return Double.isInfinite(value)
        ? "infinite"
        : BigDecimal.valueOf(value).setScale(2, RoundingMode.HALF_UP).toPlainString();
  }
}
