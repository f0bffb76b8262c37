package io.github.pafl.maven.internal.rerun;

import java.io.IOException;

/**
 * No JVM of ours can be like the one that ran the tests. The message says why, and holds no values.
 */
final class NotMirroredException extends IOException {
  private static final long serialVersionUID = 1;

  NotMirroredException(String reason) {
    super(reason);
  }
}
