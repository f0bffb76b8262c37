package io.github.pafl.engine.internal.recording;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What a failure's message says that the test expected.
 *
 * @param expected the value, or null if the message has none
 * @param exception the class that was to be thrown, or null
 */
public record Expectation(
    @Nullable String expected, @Nullable String actual, @Nullable String exception) {
  public static final Expectation UNKNOWN = new Expectation(null, null, null);

  /** The patterns would take too long on a longer message. */
  public static final int LONGEST = 100_000;

  private static final int MAX_LENGTH = 1_000;
  private static final String INVISIBLE = "[\\s\\p{Z}\\p{Cf}\\p{Cc}]";
  private static final Pattern PART = Pattern.compile("[\\w.:-]+|\\S");

  /** As JUnit, TestNG, Hamcrest and AssertJ word it. */
  private static final List<Pattern> COMPARISONS =
      Stream.of(
              "expected: ?[\\w.@]*<(.*)> but was: ?[\\w.@]*<(.*)>",
              "expected \\[(.*)] but found \\[(.*)]",
              "Expected: (?:is )?[<\"](.*)[>\"]\\s+but: was [<\"](.*)[>\"]",
              "expected: \"?(.*?)\"?\\s+but was: \"?(.*?)\"?\\s*$")
          .map(form -> Pattern.compile(form, Pattern.DOTALL))
          .toList();

  private static final Pattern EXCEPTION =
      Pattern.compile(
          "(?i:expected)(?: exception(?: of type)?)?:? <?(?:class )?((?:[a-z]\\w*\\.)+[A-Z][\\w$]*(?:Exception|Error))");

  /** For a test that has given its assertion the two values the other way round. */
  public Expectation swapped() {
    return new Expectation(actual, expected, exception);
  }

  /** A sentence on two values that differ only in what the eye passes over. */
  public Optional<Wording> nearMiss() {
    String one = expected;
    String other = actual;
    if (one == null || other == null || one.equals(other)) {
      return Optional.empty();
    }
    Predicate<String> equalWithout =
        pattern -> one.replaceAll(pattern, "").equals(other.replaceAll(pattern, ""));
    Wording what;
    if (equalWithout.test("\\r(?=\\n)")) {
      what = Wording.of("their line ends: one has CRLF where the other has LF");
    } else if (equalWithout.test("\\s")) {
      what = Wording.of("spaces, tabs or line breaks");
    } else if (equalWithout.test(INVISIBLE)) {
      what =
          new Wording(", such as " + firstOdd(one, other), "")
              .map(example -> "characters that cannot be seen" + example);
    } else if (partsOf(one).equals(partsOf(other))) {
      what = Wording.of("the order of their parts");
    } else {
      return Optional.empty();
    }
    return Optional.of(what.map(text -> "The two values differ only in " + text + "."));
  }

  /**
   * The first invisible character, other than plain white space, that only one of two texts has
   * there.
   */
  private static String firstOdd(String one, String other) {
    List<int[]> texts =
        Stream.of(one, other)
            .map(text -> text.replaceAll("\\s", "").codePoints().toArray())
            .toList();
    int at = Arrays.mismatch(texts.get(0), texts.get(1));
    return texts.stream()
        .filter(
            letters -> at < letters.length && Character.toString(letters[at]).matches(INVISIBLE))
        .map(letters -> "U+%04X".formatted(letters[at]))
        .findFirst()
        .orElseThrow();
  }

  /** Its words and other characters, sorted. A number, a date or a time is one word. */
  private static List<String> partsOf(String text) {
    return PART.matcher(text).results().map(MatchResult::group).sorted().toList();
  }

  public static Expectation in(String message) {
    return in(message, MAX_LENGTH);
  }

  public static Expectation in(String message, int maxLength) {
    if (message.length() > maxLength) {
      return UNKNOWN;
    }
    Matcher thrown = EXCEPTION.matcher(message);
    return thrown.find()
        ? new Expectation(null, null, thrown.group(1).replace('$', '.'))
        : COMPARISONS.stream()
            .map(form -> form.matcher(message))
            .filter(Matcher::find)
            .findFirst()
            .map(found -> new Expectation(found.group(1), found.group(2), null))
            .orElse(UNKNOWN);
  }
}
