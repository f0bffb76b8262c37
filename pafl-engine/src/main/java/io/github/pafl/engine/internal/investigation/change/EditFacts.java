package io.github.pafl.engine.internal.investigation.change;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import io.github.pafl.engine.internal.change.Edit;
import io.github.pafl.engine.internal.change.Line;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * What an edit's own text says about it.
 *
 * @param member the field, method, class or key that it declares or annotates, or ""
 * @param removed the words that it took away, in lower case
 * @param added those that it brought
 * @param around the words of its lines and its member that it left as they were
 */
record EditFacts(
    String member,
    boolean annotation,
    boolean constant,
    Set<String> removed,
    Set<String> added,
    Set<String> around) {
  private static final Pattern WORD =
      Pattern.compile("\\p{Lu}?\\p{Ll}++|\\p{Lu}++(?!\\p{Ll})|\\d++");
  private static final Pattern ANNOTATION =
      Pattern.compile(
          "@[\\w.]++(\\((?:\"(?:[^\"\\\\]++|\\\\.)*+\"|[^()\"]++|\\([^()]*+\\))*+\\))?");
  private static final Pattern DECLARED =
      Pattern.compile("(?:class|interface|record|enum) (\\w+)|(\\w+)(?=[(=;,]|$)");
  private static final Pattern KEY = Pattern.compile("\\s*+([\\w.-]++)[=:].*");
  private static final Pattern VALUE =
      Pattern.compile("\"[^\"]*+\"|\\b(\\d[\\w.]*+|true|false|null)\\b|[<>!=]=|&&|\\|\\||[!*/%+]");
  private static final int MAX_WORDS = 2_000;
  private static final int MEMBER_WITHIN = 12;

  /** Words that say nothing, as most code or most messages have them. */
  private static final Set<String> COMMON =
      Set.of(
          "the",
          "and",
          "but",
          "was",
          "for",
          "not",
          "get",
          "set",
          "new",
          "int",
          "org",
          "com",
          "java",
          "lang",
          "util",
          "this",
          "that",
          "with",
          "from",
          "class",
          "final",
          "public",
          "private",
          "static",
          "return",
          "string",
          "expected",
          "actual",
          "test",
          "value",
          "import",
          "void",
          "list");

  static EditFacts of(Edit edit) {
    Set<String> removed = wordsOf(edit.namesRemoved());
    Set<String> added = wordsOf(edit.namesAdded());
    int open = openAnnotationAbove(edit);
    boolean annotation = open >= 0 || changesAnnotation(edit);
    boolean constant =
        edit.kind() == Edit.Kind.LINES
            && edit.file().isCode()
            // A new constant changes nothing until some other edit uses it.
            && edit.before().stream()
                .anyMatch(
                    line ->
                        line.code()
                            .matches(
                                ".*(static final|final static|const val) .*=.*|[A-Z][A-Z_\\d]++\\(.*"));
    String member = memberOf(edit, open >= 0 ? open : edit.from(), annotation || constant);
    Set<String> around =
        wordsOf(
            Stream.concat(both(edit).flatMap(line -> line.names().stream()), Stream.of(member))
                .toList());
    around.removeAll(removed);
    around.removeAll(added);
    return new EditFacts(member, annotation, constant, removed, added, around);
  }

  static boolean changesAnnotation(Edit edit) {
    return edit.kind() == Edit.Kind.LINES
        && edit.file().isCode()
        && !annotationsOf(edit.before()).equals(annotationsOf(edit.after()));
  }

  /** The index of the line that begins the annotation in whose brackets the edit lies, or -1. */
  private static int openAnnotationAbove(Edit edit) {
    int depth = 0;
    for (int index = edit.from() - 1;
        edit.file().isCode() && index >= Math.max(0, edit.from() - MEMBER_WITHIN);
        index--) {
      String code = edit.file().lines().get(index).code();
      depth += code.chars().map(c -> c == '(' ? 1 : c == ')' ? -1 : 0).sum();
      if (depth > 0 && code.startsWith("@")) {
        return index;
      }
    }
    return -1;
  }

  /**
   * Whether it only brings new names, and keeps all values and operators, as an extraction does.
   */
  static boolean keepsValues(Edit edit) {
    Function<List<Line>, Set<String>> values =
        lines ->
            lines.stream()
                .flatMap(line -> VALUE.matcher(line.code()).results())
                .map(MatchResult::group)
                .collect(toSet());
    return !edit.before().isEmpty()
        && edit.namesRemoved().isEmpty()
        && !edit.namesAdded().isEmpty()
        && values.apply(edit.before()).equals(values.apply(edit.after()));
  }

  /** Each name in lower case, and the words that it is made of. */
  static Set<String> wordsOf(Collection<String> names) {
    return names.stream()
        .flatMap(
            name ->
                Stream.concat(
                    Stream.of(name), WORD.matcher(name).results().map(MatchResult::group)))
        .map(word -> word.toLowerCase(Locale.ROOT))
        .filter(
            word ->
                word.length() > (Character.isDigit(word.isEmpty() ? ' ' : word.charAt(0)) ? 0 : 2)
                    && !COMMON.contains(word))
        .distinct()
        .limit(MAX_WORDS)
        .collect(Collectors.toCollection(HashSet::new));
  }

  private static Stream<Line> both(Edit edit) {
    return Stream.concat(edit.after().stream(), edit.before().stream());
  }

  private static List<String> annotationsOf(List<Line> lines) {
    String code = lines.stream().map(Line::code).collect(joining(" "));
    return ANNOTATION
        .matcher(code)
        .results()
        .map(MatchResult::group)
        .filter(text -> !text.equals("@Override"))
        .sorted()
        .toList();
  }

  private static String memberOf(Edit edit, int from, boolean declares) {
    if (!edit.file().isCode()) {
      return both(edit)
          .filter(line -> edit.kind() == Edit.Kind.LINES)
          .map(line -> KEY.matcher(line.code()))
          .filter(Matcher::matches)
          .map(key -> key.group(1))
          .findFirst()
          .orElse("");
    }
    String code =
        edit.file().lines().stream()
            .skip(from)
            .limit(declares ? MEMBER_WITHIN : 0)
            .map(Line::code)
            .collect(joining(" "));
    Matcher declared = DECLARED.matcher(ANNOTATION.matcher(code).replaceAll(""));
    return declared.find() ? Objects.toString(declared.group(1), declared.group(2)) : "";
  }
}
