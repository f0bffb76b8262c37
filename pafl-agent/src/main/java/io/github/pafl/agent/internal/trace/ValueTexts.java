package io.github.pafl.agent.internal.trace;

import io.github.pafl.agent.internal.journal.Literals;
import java.io.StringWriter;
import java.math.BigDecimal;
import java.math.BigInteger;
import org.jspecify.annotations.Nullable;

/** Puts objects into words without calling any of the user's code. */
final class ValueTexts {
  private static final int MAX_BITS = 256;

  private ValueTexts() {}

  /** What objects with the same text share, or null if the text may change or the key is large. */
  static @Nullable Object keyOf(Object object) {
    if (!(object instanceof Shadow)) {
      return object instanceof String && ((String) object).length() > Literals.MAX_LENGTH
          ? null
          : object;
    }
    Shadow shadow = (Shadow) object;
    Object actual = shadow.object();
    return textIn(actual) != null
        ? null
        : actual instanceof Enum || actual instanceof Class ? shadow : shadow.traits;
  }

  /** What a builder or a writer holds so far. A subclass might run the user's code. */
  private static @Nullable CharSequence textIn(@Nullable Object object) {
    return object instanceof StringBuilder
        ? (StringBuilder) object
        : object != null && object.getClass() == StringWriter.class
            ? ((StringWriter) object).getBuffer()
            : null;
  }

  static String of(Object object) {
    if (object instanceof Shadow) {
      Shadow shadow = (Shadow) object;
      Object actual = shadow.object();
      CharSequence text = textIn(actual);
      if (text != null) {
        return Literals.of(text);
      } else if (actual instanceof Enum) {
        return Literals.cut(((Enum<?>) actual).name());
      }
      return Literals.cut(
          actual instanceof Class
              ? Traits.nameOf((Class<?>) actual) + ".class"
              : shadow.traits.description);
    } else if (object instanceof String) {
      return Literals.of((String) object);
    } else if (object instanceof Character) {
      return Literals.of((Character) object);
    }
    BigInteger digits =
        object instanceof BigDecimal
            ? ((BigDecimal) object).unscaledValue()
            : object instanceof BigInteger ? (BigInteger) object : null;
    return digits != null && digits.bitLength() > MAX_BITS
        ? "a very long number"
        : Literals.cut(object.toString());
  }
}
