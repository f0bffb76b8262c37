package io.github.pafl.maven.internal.surefire;

import io.github.pafl.agent.internal.journal.JvmDescription;
import io.github.pafl.agent.internal.journal.ProviderSettings;
import io.github.pafl.engine.internal.run.NotMirroredException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** Works out what Surefire's provider told the test framework. */
final class Providers {
  private static final String SUREFIRE = "org.apache.maven.surefire.";

  static final String PLATFORM = SUREFIRE + "junitplatform.JUnitPlatformProvider";
  static final String TESTNG = SUREFIRE + "testng.TestNGProvider";
  static final String JUNIT4 = SUREFIRE + "junit4.JUnit4Provider";

  private static final Map<String, ProviderSettings.Kind> KNOWN =
      Map.of(
          PLATFORM,
          ProviderSettings.Kind.PLATFORM,
          "org.junit.platform.surefire.provider.JUnitPlatformProvider",
          ProviderSettings.Kind.PLATFORM,
          TESTNG,
          ProviderSettings.Kind.TESTNG,
          JUNIT4,
          ProviderSettings.Kind.JUNIT4,
          SUREFIRE + "junitcore.JUnitCoreProvider",
          ProviderSettings.Kind.JUNIT4,
          SUREFIRE + "junit.JUnit3Provider",
          ProviderSettings.Kind.JUNIT3);

  /** Surefire's parameters that it hands on as properties, with the names that they get. */
  private static final Map<String, String> HANDED_ON =
      Map.of(
          "groups",
          "groups",
          "excludedGroups",
          "excludegroups",
          "objectFactory",
          "objectfactory",
          "includeJUnit5Engines",
          "includejunit5engines",
          "excludeJUnit5Engines",
          "excludejunit5engines");

  private Providers() {}

  static ProviderSettings settingsOf(TestExecution execution, JvmDescription jvm)
      throws NotMirroredException {
    Map<String, String> properties = execution.map("properties");
    HANDED_ON.forEach(
        (parameter, property) -> {
          if (!execution.list(parameter).isEmpty()) {
            properties.put(property, String.join(",", execution.list(parameter)));
          }
        });
    Path module = execution.module().getBasedir().toPath();
    // Surefire ignores the suite files when tests are named.
    List<String> suites =
        execution.text("test").isEmpty()
            ? execution.list("suiteXmlFiles").stream()
                .map(file -> module.resolve(file).toString())
                .toList()
            : List.of();
    return new ProviderSettings(
        kindOf(jvm.providers, execution.version()),
        properties,
        suites,
        execution.text("test").contains("#"));
  }

  static ProviderSettings.Kind kindOf(List<String> providers, String version)
      throws NotMirroredException {
    ProviderSettings.Kind kind = null;
    for (String provider : providers) {
      // Surefire 2 wraps the real provider in one of its own, which only hands calls on.
      if (provider.startsWith(SUREFIRE + "booter.")) {
        continue;
      }
      kind = KNOWN.get(provider);
      if (kind == null) {
        throw new NotMirroredException(
            "it does not know the provider " + provider + ", by which Surefire ran them");
      }
    }
    if (kind == null) {
      throw new NotMirroredException("it could not tell by which provider Surefire ran them");
    }
    return kind == ProviderSettings.Kind.PLATFORM && runsAllOnPlatform(version)
        ? ProviderSettings.Kind.PLATFORM_FOR_ALL
        : kind;
  }

  static boolean runsAllOnPlatform(String surefireVersion) {
    return !surefireVersion.matches("2\\..*|3\\.[0-5]\\..*");
  }
}
