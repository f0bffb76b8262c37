package io.github.pafl.engine.internal.recording.trace;

import static java.util.stream.Collectors.toSet;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The source of one statement, against which the labels that bytecode gave are checked. */
final class StatementText {
  private static final int MAX_LINES = 8;
  private static final int MAX_LENGTH = 1_000;
  private static final int MAX_SHOWN = 100;
  private static final String LITERAL = "\"(?:[^\"\\\\]|\\\\.)*+\"|'(?:[^'\\\\]|\\\\.)++'";
  private static final Pattern LITERAL_OR_COMMENT = Pattern.compile(LITERAL + "|//.*|/\\*.*?\\*/");
  private static final Pattern NAME =
      Pattern.compile(LITERAL + "|\\d[\\w.]*|([\\p{L}_$][\\p{L}\\p{N}_$]*)");
  private static final Pattern SEPARATOR =
      Pattern.compile(
          "&&|\\|\\||->|[?:;,{}]|(?<![=!<>])=(?!=)|\\b(if|else|while|for|return|assert|yield)\\b");
  private static final Pattern LAST_CALL = Pattern.compile("((new )?\\w+)\\(( *)\\)$");
  private static final Pattern RELATION = Pattern.compile("[=!]=|(?<![<>-])[<>]=?(?![<>])");
  private static final Pattern NEGATIONS = Pattern.compile("^[\\s!]+");
  private static final Pattern GROUP = Pattern.compile("\\(( +)\\)");
  private static final Pattern GROUP_WITH_MORE = Pattern.compile("\\( *\\) *[^ \\w].*");
  private static final List<String> RELATIONS = List.of("==", "!=", "<", ">=", ">", "<=");
  private static final Set<String> NO_NAMES =
      Set.of("this", "null", "true", "false", "new", "class");

  /**
   * A condition as it is written.
   *
   * @param negated whether it holds when the label's does not
   */
  record Condition(String text, boolean negated) {}

  /** The relation is an index, beside that of its negation, or -1 if there is only a left side. */
  private record Comparison(String left, int relation, String right) {
    static Comparison of(String text) {
      Matcher found = RELATION.matcher(outline(text));
      return found.find()
          ? new Comparison(
              text.substring(0, found.start()).strip(),
              RELATIONS.indexOf(found.group()),
              text.substring(found.end()).strip())
          : new Comparison(text, -1, "");
    }
  }

  private final String text;
  private final Set<String> ownNames;

  /** The statement around a line, or an empty one if the source is not at hand. */
  StatementText(List<String> source, int number) {
    String whole = "";
    if (number >= 1 && number <= source.size()) {
      whole = codeOf(source.get(number - 1));
      for (int next = number;
          next < Math.min(source.size(), number + MAX_LINES) && !ends(whole);
          next++) {
        whole += " " + codeOf(source.get(next));
      }
      for (int above = number - 2;
          above >= Math.max(0, number - MAX_LINES) && !ends(codeOf(source.get(above)));
          above--) {
        whole = codeOf(source.get(above)) + " " + whole;
      }
    }
    text = whole.length() > MAX_LENGTH ? "" : whole.strip();
    ownNames = namesIn(text);
  }

  /** The label, or else its last call alone, or "" if only the compiler wrote that too. */
  String writtenPartOf(String label) {
    if (has(label)) {
      return label;
    }
    Matcher call = LAST_CALL.matcher(outline(label));
    String last = call.find() ? call.group(1) + (call.group(3).isEmpty() ? "()" : "(...)") : "";
    return has(last) ? last : "";
  }

  private boolean has(String label) {
    Set<String> names = namesIn(label);
    return text.isEmpty()
        ? names.stream().noneMatch(name -> name.contains("$"))
        : ownNames.containsAll(names);
  }

  /** What stands in the parentheses after a keyword, if the statement has that once. */
  Optional<String> headOf(String keyword) {
    List<MatchResult> heads =
        Pattern.compile("\\b" + keyword + "\\s*\\(( *)\\)")
            .matcher(outline(text))
            .results()
            .toList();
    return heads.size() == 1
        ? Optional.of(text.substring(heads.get(0).start(1), heads.get(0).end(1)).strip())
        : Optional.empty();
  }

  /** The one condition that a branch's label can stand for, with its constants by their names. */
  Optional<Condition> conditionLike(String label) {
    Comparison wanted = Comparison.of(label);
    Set<String> parts = new LinkedHashSet<>();
    collectParts(text, parts);
    List<String> alike =
        parts.stream()
            .filter(part -> part.length() <= MAX_SHOWN && fits(wanted, Comparison.of(part)))
            .toList();
    List<String> same =
        alike.stream()
            .filter(part -> sidesOf(Comparison.of(part)).equals(sidesOf(wanted)))
            .toList();
    List<String> found = same.isEmpty() ? alike : same;
    return found.size() == 1
        ? Optional.of(
            new Condition(found.get(0), Comparison.of(found.get(0)).relation != wanted.relation))
        : Optional.empty();
  }

  private static boolean fits(Comparison label, Comparison part) {
    return label.relation < 0
        ? part.relation < 0 && !namesIn(label.left).isEmpty() && fits(label.left, part.left)
        : part.relation >= 0
            && part.relation / 2 == label.relation / 2
            && fits(label.left, part.left)
            && fits(label.right, part.right);
  }

  /** A label has a constant's value where the source has its name, and may lack a qualifier. */
  private static boolean fits(String label, String part) {
    Set<String> names = namesIn(label);
    if (names.stream().anyMatch(name -> name.contains("$"))) {
      return true;
    }
    Set<String> written = namesIn(part);
    return written.containsAll(names)
        && (label.contains("..")
            || written.stream()
                .allMatch(name -> names.contains(name) || Character.isUpperCase(name.charAt(0))));
  }

  private static String sidesOf(Comparison comparison) {
    return (comparison.left + "|" + comparison.right).replace(" ", "");
  }

  /** All that stands between logical operators, at any depth of parentheses. */
  private static void collectParts(String code, Set<String> parts) {
    String outline = outline(code);
    Matcher separator = SEPARATOR.matcher(outline);
    for (int from = 0; from < code.length(); ) {
      boolean found = separator.find();
      String part =
          code.substring(from, found ? separator.start() : code.length())
              .transform(own -> NEGATIONS.matcher(own).replaceFirst(""))
              .strip();
      if ((!part.isEmpty() && !outline(part).startsWith("("))
          || GROUP_WITH_MORE.matcher(outline(part)).matches()) {
        parts.add(part);
      }
      from = found ? separator.end() : code.length();
    }
    GROUP
        .matcher(outline)
        .results()
        .forEach(group -> collectParts(code.substring(group.start(1), group.end(1)), parts));
  }

  /** The code with spaces in place of all that is inside literals and parentheses. */
  private static String outline(String code) {
    char[] letters =
        LITERAL_OR_COMMENT
            .matcher(code)
            .replaceAll(found -> "_".repeat(found.group().length()))
            .toCharArray();
    int depth = 0;
    for (int i = 0; i < letters.length; i++) {
      char letter = letters[i];
      depth = Math.max(0, depth - (letter == ')' ? 1 : 0));
      letters[i] = depth > 0 ? ' ' : letter;
      depth += letter == '(' ? 1 : 0;
    }
    return new String(letters);
  }

  private static Set<String> namesIn(String code) {
    return NAME.matcher(code)
        .results()
        .map(found -> found.group(1))
        .filter(name -> name != null && !NO_NAMES.contains(name))
        .collect(toSet());
  }

  private static String codeOf(String line) {
    return line.length() > MAX_LENGTH
        ? line
        : LITERAL_OR_COMMENT
            .matcher(line)
            .replaceAll(found -> found.group().startsWith("/") ? "" : "$0")
            .strip();
  }

  private static boolean ends(String code) {
    return code.endsWith(";") || code.endsWith("{") || code.endsWith("}") || code.endsWith("*/");
  }
}
