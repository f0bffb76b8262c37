package io.github.pafl.engine.internal.run;

import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Compares the messages of two failures, but for what differs between any two runs. */
public final class Messages {
  private static final String CUT = "...";

  /** Where a message was cut, its last word may be half an address or half a time. */
  private static final int CUT_MARGIN = 100;

  private static final Pattern VARYING =
      Pattern.compile(
          String.join(
              "|",
              // Addresses and identity hash codes, and the numbers in the names of generated
              // classes.
              "@\\p{XDigit}{1,16}\\b(?!\\.\\p{L})",
              "\\b0x0*\\p{XDigit}{9,16}\\b",
              "hashCode: -?\\d+",
              "\\$(\\$Lambda\\$?|Proxy|MockitoMock\\$|ByteBuddy\\$|\\$Enhancer\\w+\\$\\$)\\w*+",
              "\\bproxy\\d+",
              "\\b\\p{XDigit}{8}(-\\p{XDigit}{4}){3}-\\p{XDigit}{12}\\b",
              // Threads, processes and ports.
              "(?i:\\b(thread|worker|exec|pool|pid)[-=# \\[]{0,2}\\d+)",
              "(?<=localhost:|127\\.0\\.0\\.1:|\\[::1\\]:|port[ =])[3-6]\\d{4}\\b",
              // Temporary files, whose names end in a random number.
              "(?<=[/\\\\])[\\w.-]{0,60}?\\d{9,20}",
              // Measured times.
              "\\b\\d++(\\.\\d++)? ?(ms|ns|µs|millis|milliseconds?|nanoseconds?)\\b",
              "\\b\\d++\\.\\d{2,} ?(s|secs?|seconds?)\\b",
              "\\bPT\\d++\\.\\d++S",
              "\\b\\d\\d:\\d\\d:\\d\\d[.,]\\d++"));

  private static final Pattern CLOCK =
      Pattern.compile("(?<!\\d)\\d\\d?:\\d\\d(:\\d\\d([.,]\\d++)?)?");
  private static final Pattern EPOCH = Pattern.compile("\\b(\\d{10})(\\d{3})?\\b");
  private static final Pattern BRACKETS = Pattern.compile("[\\[{]([^\\[\\]{}]*+)[]}]");

  /** What XML cannot carry, and what Surefire writes in its place. */
  private static final Pattern UNWRITABLE =
      Pattern.compile(
          "&(?:amp)?#\\d+;|\\\\u00[01]\\p{XDigit}|[\\p{Cntrl}\\s\\x{FFFD}-\\x{FFFF}\\p{Cs}]");

  private Messages() {}

  /** Each list has a failure's message, then those of its causes. The first may lack the causes. */
  public static boolean agree(List<String> first, List<String> second) {
    return agree(first, second, Instant.now());
  }

  /** A message without what differs between any two runs. */
  public static String comparable(String message) {
    return comparable(message, Instant.now());
  }

  static boolean agree(List<String> first, List<String> second, Instant now) {
    for (int i = 0; i < Math.min(first.size(), second.size()); i++) {
      if (!agree(first.get(i), second.get(i), now)) {
        return false;
      }
    }
    return true;
  }

  /**
   * Whether two failures are worded alike, whatever numbers and whichever part of an input they
   * quote.
   */
  public static boolean haveSameWords(List<String> first, List<String> second, String input) {
    return wordsOf(first, input).equals(wordsOf(second, input));
  }

  private static boolean agree(String first, String second, Instant now) {
    if (first.equals(second)) {
      return true;
    }
    String one = comparable(first, now);
    String other = comparable(second, now);
    if (first.endsWith(CUT)
        && first.length() > 1_000
        && second.length() >= first.length() - CUT_MARGIN) {
      int length = Math.max(0, Math.min(one.length(), other.length()) - CUT_MARGIN);
      return one.regionMatches(0, other, 0, length);
    }
    return one.equals(other) || sorted(one).equals(sorted(other));
  }

  private static String comparable(String message, Instant now) {
    String text = isOfToday(message, now) ? CLOCK.matcher(message).replaceAll("#") : message;
    text =
        EPOCH
            .matcher(text)
            .replaceAll(
                number ->
                    Math.abs(Long.parseLong(number.group(1)) - now.getEpochSecond())
                            < Duration.ofDays(1).toSeconds()
                        ? "#"
                        : number.group());
    return UNWRITABLE.matcher(VARYING.matcher(text).replaceAll("#")).replaceAll("");
  }

  /** A time of day comes from the clock if today's date, in any zone, stands beside it. */
  private static boolean isOfToday(String message, Instant now) {
    LocalDate today = LocalDate.ofInstant(now, ZoneOffset.UTC);
    return Stream.of(today.minusDays(1), today, today.plusDays(1))
        .anyMatch(
            day ->
                message.contains(day.toString())
                    || message.contains(
                        DateTimeFormatter.ofPattern("EEE MMM dd", Locale.ENGLISH).format(day)));
  }

  /** Sets and maps print their items in an order of their JVM's own. */
  private static String sorted(String text) {
    return BRACKETS
        .matcher(text)
        .replaceAll(
            items ->
                Matcher.quoteReplacement(
                    Arrays.stream(items.group(1).split(",", -1)).sorted().toList().toString()));
  }

  private static List<String> wordsOf(List<String> messages, String input) {
    return messages.stream()
        .map(
            message -> VARYING.matcher(message).replaceAll("").replaceAll("\"[^\"]*\"|'[^']*'", ""))
        .flatMap(message -> Arrays.stream(message.split("\\P{L}+", -1)))
        .filter(word -> !isPartOf(word, input))
        .toList();
  }

  /** Whether the word is what is left of the input when some of its characters are taken out. */
  private static boolean isPartOf(String word, String input) {
    int at = -1;
    for (int i = 0; i < word.length(); i++) {
      at = input.indexOf(word.charAt(i), at + 1);
      if (at < 0) {
        return false;
      }
    }
    return true;
  }
}
