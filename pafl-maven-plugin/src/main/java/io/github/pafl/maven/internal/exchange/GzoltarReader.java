package io.github.pafl.maven.internal.exchange;

import io.github.pafl.agent.internal.journal.Outcome;
import io.github.pafl.engine.internal.method.spectrum.IndexSet;
import io.github.pafl.engine.internal.recording.CodeLine;
import io.github.pafl.engine.internal.recording.Coverage;
import io.github.pafl.engine.internal.recording.Failure;
import io.github.pafl.engine.internal.recording.LineTable;
import io.github.pafl.engine.internal.recording.Recording;
import io.github.pafl.engine.internal.recording.SourceFile;
import io.github.pafl.engine.internal.recording.TestId;
import io.github.pafl.engine.internal.recording.TestResult;
import io.github.pafl.engine.internal.recording.stored.BadInputException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Reads GZoltar's {@code spectra.csv}, {@code matrix.txt} and {@code tests.csv}. */
public final class GzoltarReader {
  static final String SPECTRA = "spectra.csv";
  static final String MATRIX = "matrix.txt";
  static final String TESTS = "tests.csv";

  private static final String SEP = " *[,;\t|] *";
  private static final Pattern ELEMENT =
      Pattern.compile("([^$#]*+)\\$([^#]++)#([^(]++)\\((.*)\\):([1-9]\\d{0,8})[,;\t| ]*+");

  // Not CSV: GZoltar quotes nothing, and both a name and a stack trace may hold commas.
  private static final Pattern VERDICT =
      Pattern.compile(
          "(?i)"
              + SEP
              + "(PASS|FAIL)(?:$|"
              + SEP
              + "(?:\\d{1,3}(?:,\\d{3})+\\b|[^,;\t|]*+)(?:"
              + SEP
              + ")?)");

  /** With no space before it, which tells it from a quotation after a comma in a message. */
  private static final Pattern QUOTED_CELL =
      Pattern.compile("(?<=^|[,;\t|])\"((?:[^\"]++|\"\")*+)\"(?=$|[,;\t|])");

  private static final Pattern TESTS_HEADER = Pattern.compile("(?i)name" + SEP + "outcome\\b.*");

  private record Row(boolean failed, IndexSet lines) {}

  private final Path directory;
  private final Function<String, SourceFile> sources;
  private final LineTable lines = new LineTable();

  private GzoltarReader(Path directory, Function<String, SourceFile> sources) {
    this.directory = directory;
    this.sources = sources;
  }

  /**
   * Reads the files of a directory. Without {@code tests.csv}, the tests are named by their rows.
   *
   * @param sources finds the source file of a class
   */
  public static Recording read(Path directory, Function<String, SourceFile> sources)
      throws IOException {
    GzoltarReader reader = new GzoltarReader(directory, sources);
    List<Row> rows = reader.readMatrix(reader.readElements());
    List<TestResult> tests =
        Files.exists(directory.resolve(TESTS)) ? reader.readTests(rows) : unnamed(rows);
    return new Recording(reader.lines.lines(), List.of(), tests, List.of());
  }

  /** For each column of the matrix, its line. */
  private int[] readElements() throws IOException {
    IntStream.Builder columns = IntStream.builder();
    try (TextRows rows = new TextRows(directory.resolve(SPECTRA))) {
      boolean inTitle = true;
      for (String row = rows.next(); row != null; row = rows.next()) {
        Matcher element = ELEMENT.matcher(row);
        if (element.matches()) {
          columns.add(lines.indexOf(lineOf(element)));
          inTitle = false;
        } else if (!inTitle) {
          throw rows.error(
              "expected a line as package$Class#method(arguments):LINE, but found '"
                  + Failure.cut(row, 80)
                  + "'.");
        } else {
          inTitle = !row.matches("(?i)name[,;\t| ]*");
        }
      }
    }
    if (lines.lines().isEmpty()) {
      throw new BadInputException(
          directory.resolve(SPECTRA) + " names no line as package$Class#method(arguments):LINE.");
    }
    return columns.build().toArray();
  }

  private CodeLine lineOf(Matcher element) {
    String className =
        (element.group(1).isEmpty() ? "" : element.group(1) + ".") + element.group(2);
    String method = element.group(3).equals(element.group(2)) ? "<init>" : element.group(3);
    String parameters = element.group(4).replaceAll(SEP, ",");
    return new CodeLine(
        sources.apply(className),
        Integer.parseInt(element.group(5)),
        className,
        method,
        parameters);
  }

  private List<Row> readMatrix(int[] lineOfColumn) throws IOException {
    List<Row> matrix = new ArrayList<>();
    Map<IndexSet, IndexSet> distinct = new HashMap<>();
    IndexSet.Builder ran = new IndexSet.Builder();
    try (TextRows rows = new TextRows(directory.resolve(MATRIX))) {
      for (String row = rows.next(); row != null; row = rows.next()) {
        if (!matrix.isEmpty() || !isTitle(row)) {
          boolean failed = readCells(row, lineOfColumn, ran, rows);
          matrix.add(new Row(failed, distinct.computeIfAbsent(ran.build(), set -> set)));
        }
      }
    }
    if (matrix.isEmpty()) {
      throw new BadInputException(
          directory.resolve(MATRIX) + " has no row of 0s and 1s that ends in + or -.");
    }
    return matrix;
  }

  private static boolean isTitle(String row) {
    return !row.matches("(?s)[01][,;\t| ].*|.*[,;\t| ][01][,;\t| ]+[-+]");
  }

  /** Adds the row's lines to the builder, and tells whether its test failed. */
  private static boolean readCells(
      String row, int[] lineOfColumn, IndexSet.Builder ran, TextRows rows)
      throws BadInputException {
    int end = row.length();
    while (TextRows.isSeparator(row.charAt(end - 1))) {
      end--;
    }
    int verdictStart = end;
    while (verdictStart > 0 && !TextRows.isSeparator(row.charAt(verdictStart - 1))) {
      verdictStart--;
    }
    String verdict = row.substring(verdictStart, end);
    if (!verdict.equals("+") && !verdict.equals("-")) {
      throw rows.error(
          "unknown verdict '"
              + Failure.cut(verdict, 20)
              + "'. A row must end in + (passed) or - (failed).");
    }
    int column = 0;
    for (int i = 0; i < verdictStart; i++) {
      char c = row.charAt(i);
      if (TextRows.isSeparator(c)) {
        continue;
      }
      if ((c != '0' && c != '1') || !TextRows.isSeparator(row.charAt(i + 1))) {
        throw rows.error("column " + (column + 1) + " is neither 0 nor 1.");
      }
      if (c == '1' && column < lineOfColumn.length) {
        ran.add(lineOfColumn[column]);
      }
      column++;
    }
    if (column != lineOfColumn.length) {
      throw rows.error(
          "the row has "
              + column
              + " columns before its verdict, but "
              + SPECTRA
              + " names "
              + lineOfColumn.length
              + " lines.");
    }
    return verdict.equals("-");
  }

  private List<TestResult> readTests(List<Row> matrix) throws IOException {
    List<TestResult> tests = new ArrayList<>();
    try (TextRows rows = new TextRows(directory.resolve(TESTS))) {
      boolean inTitle = true;
      for (String text = rows.nextWithQuotes(); text != null; text = rows.nextWithQuotes()) {
        String row = unquoted(text);
        Matcher verdict = VERDICT.matcher(row);
        if (findOutsideBrackets(verdict, row)) {
          inTitle = false;
          tests.add(test(row, verdict, matrix, tests.size(), rows));
        } else if (!inTitle) {
          String[] cells = row.split(SEP, 3);
          throw rows.error(
              "unknown verdict '"
                  + (cells.length < 2 ? "" : Failure.cut(cells[1], 20))
                  + "'. The second column must be PASS or FAIL.");
        } else if (TESTS_HEADER.matcher(row).matches()) {
          inTitle = false;
        } else if (row.matches("(?i)(.*[,;\t|])? *outcome *([,;\t|].*)?")) {
          throw rows.error(
              "the columns must be name, outcome, runtime and stacktrace, in that order.");
        }
      }
      if (tests.size() < matrix.size()) {
        throw rows.error(
            "the file ends after "
                + tests.size()
                + " tests, but "
                + MATRIX
                + " has "
                + matrix.size()
                + ".");
      }
    }
    return tests;
  }

  /**
   * Undoes a spreadsheet's quoting of whole cells. Quotes within a message are the message's own.
   */
  private static String unquoted(String row) {
    return QUOTED_CELL
        .matcher(row)
        .replaceAll(cell -> Matcher.quoteReplacement(cell.group(1).replace("\"\"", "\"")));
  }

  /**
   * A name such as {@code bulk[user, pass, 3]} has what looks like a verdict among its arguments.
   */
  private static boolean findOutsideBrackets(Matcher verdict, String row) {
    int depth = 0;
    for (int at = 0; verdict.find(at); at = verdict.start() + 1) {
      for (int i = Math.max(0, at - 1); i < verdict.start(); i++) {
        depth += "[(".indexOf(row.charAt(i)) >= 0 ? 1 : "])".indexOf(row.charAt(i)) >= 0 ? -1 : 0;
      }
      if (depth <= 0) {
        return true;
      }
    }
    // An argument has a bracket of its own.
    return verdict.find(0);
  }

  private static TestResult test(
      String row, Matcher verdict, List<Row> matrix, int index, TextRows rows)
      throws BadInputException {
    if (index == matrix.size()) {
      throw rows.error(
          "this is test " + (index + 1) + ", but " + MATRIX + " has only " + index + ".");
    }
    if (verdict.group(1).equalsIgnoreCase("FAIL") != matrix.get(index).failed()) {
      throw rows.error(
          "the verdict "
              + verdict.group(1)
              + " contradicts that of test "
              + (index + 1)
              + " in "
              + MATRIX
              + ". Both must be in the same order.");
    }
    String[] name = row.substring(0, verdict.start()).split("#", 2);
    // GZoltar writes a stack trace on one line.
    String trace =
        Failure.cut(row.substring(verdict.end()), 100_000)
            .replaceAll(" at (?=[^\\s(]++\\([^()]*+\\))", "\n\tat ")
            .replace(" Caused by: ", "\nCaused by: ");
    String[] header = trace.lines().findFirst().orElse("").split(": ", 2);
    Failure failure = new Failure(header[0], header.length > 1 ? header[1] : "", trace);
    return result(TestId.of(name[0], name.length > 1 ? name[1] : ""), matrix.get(index), failure);
  }

  private static List<TestResult> unnamed(List<Row> rows) {
    return IntStream.range(0, rows.size())
        .mapToObj(i -> result(TestId.of("row " + (i + 1), ""), rows.get(i), Failure.NONE))
        .toList();
  }

  private static TestResult result(TestId id, Row row, Failure failure) {
    return new TestResult(
        id,
        row.failed() ? Outcome.FAILED : Outcome.PASSED,
        true,
        row.failed() ? failure : Failure.NONE,
        new Coverage(row.lines(), IndexSet.EMPTY));
  }
}
