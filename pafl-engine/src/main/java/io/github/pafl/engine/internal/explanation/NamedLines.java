package io.github.pafl.engine.internal.explanation;

/**
 * A line, or a range of lines, as the user names it.
 *
 * @param file any end of its path, with forward slashes
 */
public record NamedLines(String file, int first, int last) {

  @Override
  public String toString() {
    return file + ":" + first + (last == first ? "" : "-" + last);
  }
}
