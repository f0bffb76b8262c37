package io.github.pafl.maven.internal.variant;

import java.io.IOException;

/** Only Maven itself can build a variant as the build would. The message says why. */
final class NeedsMavenException extends IOException {
  private static final long serialVersionUID = 1;

  NeedsMavenException(String reason) {
    super(reason);
  }
}
