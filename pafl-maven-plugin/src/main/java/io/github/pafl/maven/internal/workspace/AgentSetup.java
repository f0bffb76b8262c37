package io.github.pafl.maven.internal.workspace;

import java.nio.file.Path;
import java.util.List;

/**
 * What an agent is to record.
 *
 * @param roots the project's classes, in class path order
 * @param buildDirectory the module's, which takes the agent's files
 * @param keepsClasses whether instrumented classes, with the tests' literals, may outlive the build
 */
public record AgentSetup(
    List<Root> roots,
    List<String> includes,
    List<String> excludes,
    Path buildDirectory,
    boolean keepsClasses) {
  /**
   * A directory or a jar of classes.
   *
   * @param compiled where its module's compiler put the same classes
   */
  public record Root(Path location, boolean main, Path compiled) {}
}
