package io.github.pafl.engine.internal.recording;

import java.util.function.UnaryOperator;

/** A text in two forms, so that a stored one can later be shown without the values of tests. */
public record Wording(String text, String withoutValues) {
  public static final Wording NONE = of("");

  /** For a text that has no values, no message and no test's name. */
  public static Wording of(String text) {
    return new Wording(text, text);
  }

  public Wording map(UnaryOperator<String> change) {
    return new Wording(change.apply(text), change.apply(withoutValues));
  }

  Wording redacted() {
    return of(withoutValues);
  }
}
