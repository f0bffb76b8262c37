package io.github.pafl.agent.internal.trace;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.pafl.agent.internal.secrets.PlainValues;
import io.github.pafl.agent.internal.secrets.SecretNames;
import io.github.pafl.agent.internal.secrets.SecretNames.Strength;
import io.github.pafl.agent.internal.secrets.Secrets;
import java.lang.reflect.Array;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Recognises the secrets among the values of a traced run, and learns new ones from it. */
final class SecretValues {
  private static final int CACHE = 1 << 12;
  private static final int MAX_DERIVED = 10_000;
  private static final int MAX_KEY = 80;

  /** A text is long from here on. Only its start is ever shown. */
  private static final int LONG = ObjectTexts.Extent.FULL.length;

  /** A longer text is not kept to be looked for elsewhere. */
  private static final int MAX_KEPT = 4_096;

  /** Code that copies a long text again and again must not make us search it each time. */
  private static final long MAX_SEARCHED = 20_000_000;

  private static final Pattern LAST_NAME = Pattern.compile("([\\w$]+)$");
  private static final Pattern BY_KEY =
      Pattern.compile("(get|put|set|add|opt|read|find|with|header|param|property).*");

  final Secrets secrets;

  /** The latest strings that were computed from a secret, each with what to show for it. */
  private final Map<String, String> derived = new LinkedHashMap<>();

  private final Map<String, Strength> keys = new HashMap<>();

  /** Strings that had no secret when so many were known. */
  private final @Nullable String[] clean = new String[CACHE];

  private final int[] cleanAt = new int[CACHE];
  private long searched;

  SecretValues(Secrets secrets) {
    this.secrets = secrets;
  }

  /** The variable, field or method in which an expression ends, such as that of {@code a.b(c)}. */
  static String nameIn(String label) {
    int end = label.length();
    for (int depth = 0; end > 0 && (depth > 0 || ")]".indexOf(label.charAt(end - 1)) >= 0); end--) {
      char sign = label.charAt(end - 1);
      depth += sign == ')' || sign == ']' ? 1 : sign == '(' || sign == '[' ? -1 : 0;
    }
    Matcher name = LAST_NAME.matcher(label.substring(0, end));
    // The sum of a message and a variable is no value of that variable.
    return !label.contains(" + ") && name.find() ? name.group(1) : "";
  }

  /** Whether a library's method of this name gets or sets a value by its first argument. */
  static boolean isByKey(String method) {
    return BY_KEY.matcher(method).matches();
  }

  Strength strengthOfKey(String key) {
    if (key.length() > MAX_KEY || key.indexOf(' ') >= 0) {
      return Strength.NONE;
    }
    if (keys.size() > CACHE) {
      keys.clear();
    }
    return keys.computeIfAbsent(key, SecretNames::of);
  }

  /**
   * Learns a string or an array that stands under such a name, and tells whether it is a secret.
   */
  boolean addIfNamed(Strength strength, Object value) {
    String text = textOf(value);
    boolean secret = SecretNames.hides(strength, text);
    if (secret && text.length() <= MAX_KEPT) {
      secrets.add(text, Secrets.UNKNOWN);
    }
    return secret;
  }

  /** The origin of a secret in a string or an array, or null if it has none. */
  @Nullable String originIn(Object value) {
    int slot = value instanceof String ? value.hashCode() & (CACHE - 1) : -1;
    if (slot >= 0 && value.equals(clean[slot]) && cleanAt[slot] == secrets.count()) {
      return null;
    }
    String text = textOf(value);
    String origin = null;
    if (text.length() >= Secrets.SHORTEST) {
      secrets.discoverIn(text);
      origin = secrets.originIn(text);
    }
    if (origin == null && slot >= 0) {
      clean[slot] = (String) value;
      cleanAt[slot] = secrets.count();
    }
    return origin;
  }

  void addDerived(String text, String shown) {
    // A common word would be taken for the secret's wherever else it stands.
    if (text.length() >= Secrets.SHORTEST
        && !derived.containsKey(text)
        && text.length() <= MAX_KEPT
        && (text.length() >= 3 * Secrets.SHORTEST || !PlainValues.isPlain(text))) {
      derived.put(text, shown);
      if (derived.size() > MAX_DERIVED) {
        derived.remove(derived.keySet().iterator().next());
      }
    }
  }

  /** What to show for a string that an object holds, or null if it is no secret. */
  @Nullable String shownFor(String text) {
    String exact = secrets.originOf(text);
    String origin = exact == null && !derived.containsKey(text) ? originIn(text) : null;
    return exact != null ? exact : origin != null ? Secrets.derivedFrom(origin) : derived.get(text);
  }

  /** The secrets that some messages quote, of which Maven's JVM may know nothing. */
  Map<String, String> quotedIn(List<String> messages) {
    String all = String.join("\n", messages);
    Map<String, String> quoted = new LinkedHashMap<>(secrets.known());
    // Where a known secret stands in it as it is, the rest of a text is worth showing.
    derived.forEach(
        (text, shown) -> {
          if (all.contains(text) && secrets.originIn(text) == null) {
            quoted.put(text, shown);
          }
        });
    quoted.keySet().removeIf(text -> !all.contains(text));
    return quoted;
  }

  private String textOf(Object value) {
    int length = value instanceof String ? ((String) value).length() : Array.getLength(value);
    if (length > LONG) {
      searched += length;
      length = searched > MAX_SEARCHED ? LONG : length;
    }
    return value instanceof String
        ? ((String) value).substring(0, length)
        : value instanceof char[]
            ? new String((char[]) value, 0, length)
            : new String((byte[]) value, 0, length, UTF_8);
  }
}
