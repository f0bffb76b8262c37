package io.github.pafl.engine.internal.recording.stored;

import java.io.IOException;
import java.nio.file.Path;

/** A file that the user gave cannot be used. The message says where and why. */
public final class BadInputException extends IOException {
  private static final long serialVersionUID = 1;

  public BadInputException(String message) {
    super(message);
  }

  public BadInputException(Path file, int line, String problem) {
    super(file + ":" + line + ": " + problem);
  }
}
