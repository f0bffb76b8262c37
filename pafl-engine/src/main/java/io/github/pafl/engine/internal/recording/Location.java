package io.github.pafl.engine.internal.recording;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * A line of main code, or any range of lines in any file of the project. Both ends count, from 1.
 */
public record Location(Path file, int line, int endLine) {
  public static Location of(Path file, int line) {
    return new Location(file, line, line);
  }

  public boolean contains(Location other) {
    return line <= other.line && other.endLine <= endLine && file.equals(other.file);
  }

  /** As a stack trace has it: {@code Fare.java:9}. */
  public String shortName() {
    return file.getFileName() + ":" + line + (endLine == line ? "" : "-" + endLine);
  }

  // Written out, as linking the generated pair is slow and every build needs it.
  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Location that
        && line == that.line
        && endLine == that.endLine
        && file.equals(that.file);
  }

  @Override
  public int hashCode() {
    return 31 * file.hashCode() + line;
  }
}
