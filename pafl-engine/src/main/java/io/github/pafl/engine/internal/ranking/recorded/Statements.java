package io.github.pafl.engine.internal.ranking.recorded;

import static java.util.stream.Collectors.toSet;

import io.github.pafl.engine.internal.method.spectrum.IndexSet;
import io.github.pafl.engine.internal.ranking.SourceFacts;
import io.github.pafl.engine.internal.recording.CodeLine;
import io.github.pafl.engine.internal.recording.Location;
import io.github.pafl.engine.internal.recording.SourceFile;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Tells from the text of a source file which lines are statements, and where those start. */
public final class Statements {
  /**
   * A brace, an annotation, or the head of a class. Compilers give them instructions, but they do
   * nothing.
   */
  private static final Pattern NO_STATEMENT =
      Pattern.compile(
          "[{}();\\s]*+|(@[\\w.]++(\\(.*\\))?\\s*+)++|(?!.*[;=])([\\w@\\s]*\\s)?(class|interface|enum|record|object)\\s.*");

  private static final Pattern CONSTRUCTOR =
      Pattern.compile(
          "((public|protected|private)\\s++)?[A-Z]\\w*+\\s*+(\\([^;{=]*+)?(\\{\\s*+}?)?");

  /** No statement goes on past these, whether or not braces follow the head of an if or a loop. */
  private static final Pattern END =
      Pattern.compile(".*[;{}]|(case\\b.*|default|\\w+):|@.*|(}\\s*)?else|do");

  private static final Pattern HEAD = Pattern.compile("(}\\s*)?(else\\s+)?(if|for|while)\\b.*\\)");
  private static final Pattern LINE_COMMENT = Pattern.compile("(^|\\s)//.*");
  private static final Pattern WITHIN_COMMENT = Pattern.compile("\\*( .*[^;{])?");

  private static final int MAX_LINES = 30;
  private static final int MAX_LENGTH = 300;

  private Statements() {}

  static SourceFacts of(BuildSpectrum spectrum) {
    Map<SourceFile, List<String>> sources = new HashMap<>();
    Map<Integer, Location> statements = new HashMap<>();
    IndexSet.Builder others = new IndexSet.Builder();
    spectrum
        .matrix()
        .blocksOfFailingTests()
        .forEach(
            block -> {
              CodeLine line = spectrum.line(block);
              List<String> source = sources.computeIfAbsent(line.file(), SourceFile::lines);
              if (isStatement(line, source)) {
                statements.put(block, startOf(line, source));
              } else {
                others.add(block);
              }
            });
    return new SourceFacts(
        statements,
        others.build(),
        IntStream.range(0, spectrum.matrix().blockCount())
            .mapToObj(block -> spectrum.line(block).method())
            .collect(toSet()));
  }

  /** The first line of its statement. Only in Java does punctuation tell. */
  public static Location startOf(CodeLine line, List<String> source) {
    int start = line.number();
    if (line.file().name().endsWith(".java") && start <= source.size()) {
      for (int above = start - 1; above >= 1 && line.number() - above <= MAX_LINES; above--) {
        String code = codeOf(source.get(above - 1));
        if (code.length() > MAX_LENGTH || END.matcher(code).matches() || endsHead(source, above)) {
          break;
        }
        start = code.isEmpty() ? start : above;
      }
    }
    return Location.of(line.file().path(), start);
  }

  private static boolean isStatement(CodeLine line, List<String> source) {
    String text =
        line.number() >= 1 && line.number() <= source.size() ? source.get(line.number() - 1) : "";
    String code = codeOf(text);
    return code.isEmpty()
        || code.length() > MAX_LENGTH
        || !(NO_STATEMENT.matcher(code).matches()
            || (line.method().equals("<init>") && CONSTRUCTOR.matcher(code).matches()));
  }

  /** Whether a line closes the condition of an if or a loop that has no braces. */
  private static boolean endsHead(List<String> source, int number) {
    String head = "";
    for (int line = number;
        line >= Math.max(1, number - MAX_LINES) && codeOf(source.get(number - 1)).endsWith(")");
        line--) {
      head = codeOf(source.get(line - 1)) + head;
      int open = head.chars().map(each -> each == '(' ? 1 : each == ')' ? -1 : 0).sum();
      if (open >= 0) {
        return open == 0 && HEAD.matcher(head).matches();
      }
    }
    return false;
  }

  private static String codeOf(String text) {
    String code =
        (text.contains("//") ? LINE_COMMENT.matcher(text).replaceFirst("") : text).strip();
    if (code.indexOf('*') < 0) {
      return code;
    }
    return code.startsWith("/*") || WITHIN_COMMENT.matcher(code).matches() || code.endsWith("*/")
        ? code.substring(0, Math.max(0, code.indexOf("/*"))).strip()
        : code;
  }
}
