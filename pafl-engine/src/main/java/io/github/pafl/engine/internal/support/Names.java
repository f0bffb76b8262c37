package io.github.pafl.engine.internal.support;

import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;

/** Spells an enum constant as users type and read it: {@code STACK_TRACE} is "stack-trace". */
public final class Names {
  private static final Pattern SEPARATOR = Pattern.compile("[-_ ]and[-_ ]|[-_ &]");

  private Names() {}

  public static String of(Enum<?> constant) {
    return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
  }

  /** Finds a constant whatever the letter case, and with or without separators. */
  public static <E extends Enum<E>> Optional<E> find(E[] constants, String typed) {
    return Arrays.stream(constants).filter(c -> key(c.name()).equals(key(typed))).findFirst();
  }

  private static String key(String name) {
    // As the papers spell them too: "Russell and Rao", "Sørensen-Dice", "D*".
    return SEPARATOR
        .matcher(name.toLowerCase(Locale.ROOT))
        .replaceAll("")
        .replace('ø', 'o')
        .replace("*", "star");
  }
}
