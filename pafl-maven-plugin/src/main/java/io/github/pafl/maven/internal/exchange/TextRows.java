package io.github.pafl.maven.internal.exchange;

import io.github.pafl.engine.internal.recording.stored.BadInputException;
import java.io.Closeable;
import java.io.IOException;
import java.io.Reader;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** Reads a UTF-8 table row by row, passing over empty rows and a byte-order mark. */
final class TextRows implements Closeable {
  /** Room for a row of the matrix at its widest. */
  static final int MAX_ROW_LENGTH = 10_000_000;

  static final int MAX_ROWS = 2_000_000;

  private final Path file;
  private final Reader in;
  private final char[] buffer = new char[1 << 16];
  private final StringBuilder row = new StringBuilder();
  private int position;
  private int filled;
  private int number;
  private boolean afterReturn;

  TextRows(Path file) throws IOException {
    if (!Files.isRegularFile(file)) {
      throw new BadInputException(file + " does not exist.");
    }
    this.file = file;
    in = Files.newBufferedReader(file);
  }

  /** The next row that holds anything, without quotes and outer spaces, or null at the end. */
  @Nullable String next() throws IOException {
    String text = nextWithQuotes();
    return text == null ? null : text.replace("\"", "").strip();
  }

  /** The same, for a table whose cells may have quotes of their own. */
  @Nullable String nextWithQuotes() throws IOException {
    while (readRow()) {
      String text = row.toString();
      if (text.indexOf(0) >= 0) {
        throw error("this is not UTF-8 text. Save the file as UTF-8.");
      }
      text = text.replace("\uFEFF", "").replace('\u00A0', ' ').strip();
      if (!text.chars().allMatch(c -> isSeparator(c) || c == '"')) {
        return text;
      }
    }
    return null;
  }

  /** An error in the row that was read last. */
  BadInputException error(String problem) {
    return new BadInputException(file, number, problem);
  }

  static boolean isSeparator(int c) {
    return c == ' ' || c == ',' || c == ';' || c == '\t' || c == '|';
  }

  @Override
  public void close() throws IOException {
    in.close();
  }

  // BufferedReader.readLine would take a file with no line ends into memory whole.
  private boolean readRow() throws IOException {
    row.setLength(0);
    while (position < filled || fill()) {
      char c = buffer[position++];
      boolean secondHalf = afterReturn && c == '\n';
      afterReturn = c == '\r';
      if (c != '\n' && c != '\r') {
        row.append(c);
      } else if (!secondHalf) {
        return count();
      }
      if (row.length() > MAX_ROW_LENGTH) {
        number++;
        throw error("a row may have at most " + MAX_ROW_LENGTH + " characters.");
      }
    }
    return !row.isEmpty() && count();
  }

  private boolean count() throws BadInputException {
    if (++number > MAX_ROWS) {
      throw error("a file may have at most " + MAX_ROWS + " rows.");
    }
    return true;
  }

  private boolean fill() throws IOException {
    try {
      filled = in.read(buffer);
    } catch (CharacterCodingException e) {
      throw new BadInputException(
          file
              + " is not UTF-8 text. It may be in Windows-1252 (ANSI) or UTF-16. Save the file as UTF-8.");
    }
    position = 0;
    return filled > 0;
  }
}
