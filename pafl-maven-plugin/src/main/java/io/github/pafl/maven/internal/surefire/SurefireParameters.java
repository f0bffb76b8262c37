package io.github.pafl.maven.internal.surefire;

import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;

/** Sorts the parameters of Surefire and Failsafe by what they mean to a re-run. */
public final class SurefireParameters {
  /** They shape the JVM that tests run in. A re-run has the same. */
  static final List<String> OF_THE_JVM =
      List.of(
          "additionalClasspathDependencies",
          "additionalClasspathElements",
          "argLine",
          "basedir",
          "childDelegation",
          "classesDirectory",
          "classpathDependencyExcludes",
          "classpathDependencyScopeExclude",
          "defaultClassesDirectory",
          "enableAssertions",
          "environmentVariables",
          "excludedEnvironmentVariables",
          "jdkToolchain",
          "jvm",
          "objectFactory",
          "promoteUserPropertiesToSystemProperties",
          "properties",
          "systemProperties",
          "systemPropertiesFile",
          "systemPropertyVariables",
          "testClassesDirectory",
          "useManifestOnlyJar",
          "useModulePath",
          "useSystemClassLoader",
          "workingDirectory");

  /** They decide what runs, and in which JVM. A re-run follows them too. */
  static final List<String> OF_THE_SELECTION =
      List.of(
          "dependenciesToScan",
          "excludeJUnit5Engines",
          "excludedGroups",
          "forkCount",
          "forkMode",
          "groups",
          "includeJUnit5Engines",
          "junitArtifactName",
          "junitPlatformArtifactName",
          "localRepository",
          "reuseForks",
          "suiteXmlFiles",
          "test",
          "testNGArtifactName");

  /**
   * They are about reports, threads, limits and Maven itself, or choose tests that a re-run names
   * anyway.
   */
  static final List<String> WITHOUT_BEARING =
      List.of(
          "consoleOutputReporter",
          "debugForkedProcess",
          "disableXmlReport",
          "enableOutErrElements",
          "enableProcessChecker",
          "enablePropertiesElement",
          "encoding",
          "excludes",
          "excludesFile",
          "failIfNoSpecifiedTests",
          "failIfNoSpecifiedTestsDeprecated",
          "failIfNoTests",
          "failOnFlakeCount",
          "forkNode",
          "forkedProcessExitTimeoutInSeconds",
          "forkedProcessTimeoutExtensionContext",
          "forkedProcessTimeoutInSeconds",
          "includes",
          "includesFile",
          "parallel",
          "parallelMavenExecution",
          "parallelOptimized",
          "parallelTestsTimeoutForcedInSeconds",
          "parallelTestsTimeoutInSeconds",
          "perCoreThreadCount",
          "pluginArtifactMap",
          "pluginDescriptor",
          "printSummary",
          "project",
          "projectArtifactMap",
          "projectBuildDirectory",
          "redirectTestOutputToFile",
          "remoteRepositories",
          "reportFormat",
          "reportNameSuffix",
          "reportTestTimestamp",
          "reportsDirectory",
          "rerunFailingTestsCount",
          "runOrder",
          "runOrderRandomSeed",
          "runOrderStatisticsFileChecksum",
          "session",
          "shutdown",
          "skip",
          "skipAfterFailureCount",
          "skipExec",
          "skipITs",
          "skipTests",
          "stackTraceFilterPrefixes",
          "stackTraceMaxFrames",
          "statelessTestsetInfoReporter",
          "statelessTestsetReporter",
          "summaryFile",
          "tempDir",
          "testFailureIgnore",
          "testSourceDirectory",
          "threadCount",
          "threadCountClasses",
          "threadCountMethods",
          "threadCountSuites",
          "trimStackTrace",
          "useFile",
          "useUnlimitedThreads");

  private SurefireParameters() {}

  /** A text that changes with any setting of the tests' JVM. */
  public static String givenToTests(TestExecution execution) {
    return execution.version()
        + OF_THE_JVM.stream().map(execution::spelledOut).toList()
        + execution.module().getProperties().getProperty("argLine");
  }

  /** Why no JVM of ours can be like the execution's, if none can. */
  public static Optional<String> obstacle(TestExecution execution) {
    return obstacle(
        execution.parametersSet(),
        execution::text,
        execution.forks(),
        execution.pluginDependencies());
  }

  static Optional<String> obstacle(
      List<String> set,
      UnaryOperator<String> values,
      boolean forks,
      List<String> pluginDependencies) {
    for (String name : set) {
      if (!OF_THE_JVM.contains(name)
          && !OF_THE_SELECTION.contains(name)
          && !WITHOUT_BEARING.contains(name)) {
        return Optional.of(
            "it does not know what Surefire's parameter " + name + " does to the tests");
      }
    }
    if (values.apply("childDelegation").equalsIgnoreCase("true")
        && (!forks || values.apply("useSystemClassLoader").equalsIgnoreCase("false"))) {
      return Optional.of("childDelegation lets their classes take the place of the JDK's");
    }
    // Surefire works out these class paths itself, and only a fork shows the result.
    boolean extended =
        set.contains("additionalClasspathDependencies")
            || pluginDependencies.stream()
                .anyMatch(
                    key ->
                        !key.matches(
                            "org\\.apache\\.maven\\.surefire:.*|org\\.junit\\.jupiter:junit-jupiter-engine|org\\.ow2\\.asm:.*"));
    return !forks && extended
        ? Optional.of(
            "under forkCount=0 it cannot see the dependencies that the pom adds to Surefire")
        : Optional.empty();
  }
}
