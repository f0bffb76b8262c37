package io.github.pafl.engine.internal.run;

import java.io.IOException;

/**
 * No JVM of ours can be like the one that ran the tests. The message says why, and holds no values.
 */
public final class NotMirroredException extends IOException {
  private static final long serialVersionUID = 1;

  public NotMirroredException(String reason) {
    super(reason);
  }
}
