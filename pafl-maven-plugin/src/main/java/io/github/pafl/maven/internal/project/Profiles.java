package io.github.pafl.maven.internal.project;

import java.util.List;
import java.util.stream.Stream;
import org.apache.maven.execution.MavenExecutionRequest;

/** The profiles of a command line, for the commands that PAFL suggests. */
public final class Profiles {
  private Profiles() {}

  /** Those that it turned on or, behind a minus, off. */
  public static List<String> givenIn(MavenExecutionRequest request) {
    return Stream.concat(
            request.getActiveProfiles().stream(),
            request.getInactiveProfiles().stream().map(off -> "-" + off))
        .toList();
  }
}
