package io.github.pafl.maven;

import io.github.pafl.maven.internal.hook.BuildHook;
import io.github.pafl.maven.internal.settings.InvalidSettingException;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.LifecyclePhase;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;
import org.jspecify.annotations.Nullable;

/**
 * Explains the test failures of this build, with no change to the pom. Name it before the phase:
 * mvn io.github.pafl:pafl-maven-plugin:0.1.0:watch verify
 */
@Mojo(
    name = "watch",
    aggregator = true,
    threadSafe = true,
    defaultPhase = LifecyclePhase.INITIALIZE)
public final class WatchMojo extends RankingMojo {
  /** How far PAFL looks into a failure: coverage (nothing runs again). */
  @Parameter(property = "pafl.depth", defaultValue = "coverage")
  @Nullable String depth;

  @Override
  public void execute() throws MojoFailureException {
    try {
      BuildHook.watch(session, session.getProjects(), execution.getExecutionId());
    } catch (InvalidSettingException e) {
      throw new MojoFailureException(e.getMessage());
    }
  }
}
