package io.github.pafl.maven.internal.variant;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.pafl.maven.internal.surefire.TestExecution;
import java.net.URLDecoder;
import java.net.URLEncoder;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.maven.execution.ExecutionEvent;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.project.MavenProject;

/**
 * What PAFL does within the Maven that builds a copy: it lets the tests' JVM start, and no more.
 */
public final class DescribingBuild {
  private static final String MODULE = "pafl.copy.module";
  private static final String DIRECTORY = "pafl.copy.directory";
  private static final String AGENT = "pafl.copy.agent";

  /**
   * Goals that judge the code, which half a change need not satisfy, or that reach beyond the copy.
   */
  private static final Pattern LEFT_OUT =
      Pattern.compile(
          "(?i)check|checkstyle|cpd-check|enforce|verify|validate|analyze.*|install|install-file|deploy.*|.*hooks?|push|publish");

  private DescribingBuild() {}

  /** The properties that ask for it. */
  static Map<String, String> request(MavenProject module, Path copy, List<String> agentOptions) {
    return Map.of(
        MODULE,
        module.getGroupId() + ":" + module.getArtifactId(),
        DIRECTORY,
        copy.toString(),
        AGENT,
        URLEncoder.encode(String.join("\n", agentOptions), UTF_8));
  }

  public static boolean isRequested(MavenSession session) {
    return session.getUserProperties().containsKey(MODULE);
  }

  /** Gives the build's listener. Throws if a module would write outside the copy. */
  public static Consumer<ExecutionEvent> prepare(MavenSession session) {
    Path copy = Path.of(session.getUserProperties().getProperty(DIRECTORY));
    for (MavenProject module : session.getProjects()) {
      var build = module.getBuild();
      if (!Stream.of(
              build.getDirectory(), build.getOutputDirectory(), build.getTestOutputDirectory())
          .allMatch(directory -> Path.of(directory).normalize().startsWith(copy))) {
        throw new IllegalStateException(
            "the build directory of " + module.getArtifactId() + " lies outside the project");
      }
      module.getBuildPlugins().stream()
          .flatMap(plugin -> plugin.getExecutions().stream())
          .forEach(
              execution ->
                  execution.setGoals(
                      new ArrayList<>(
                          execution.getGoals().stream()
                              .filter(LEFT_OUT.asMatchPredicate().negate())
                              .toList())));
    }
    return DescribingBuild::on;
  }

  private static void on(ExecutionEvent event) {
    if (event.getType() != ExecutionEvent.Type.MojoStarted
        || !TestExecution.runsTests(event.getMojoExecution())) {
      return;
    }
    MavenProject module = event.getProject();
    Properties request = event.getSession().getUserProperties();
    TestExecution tests = new TestExecution(event.getSession(), module, event.getMojoExecution());
    if (request.getProperty(MODULE).equals(module.getGroupId() + ":" + module.getArtifactId())) {
      tests.appendJvmArguments(
          URLDecoder.decode(request.getProperty(AGENT), UTF_8).lines().toList());
      // Each release of Surefire has only some of these.
      Map.of("forkCount", "1", "reuseForks", "true", "forkMode", "once")
          .forEach(
              (name, value) -> {
                if (!tests.text(name).isEmpty()) {
                  tests.set(name, value);
                }
              });
    } else {
      tests.set("skip", "true");
    }
  }
}
