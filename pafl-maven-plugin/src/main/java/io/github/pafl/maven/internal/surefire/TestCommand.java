package io.github.pafl.maven.internal.surefire;

import static java.util.stream.Collectors.joining;

import io.github.pafl.engine.internal.recording.TestId;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Writes the Maven command that runs some tests of one execution, the last of them last. */
public final class TestCommand {
  private TestCommand() {}

  /** The module is "" if it is the build's only one. */
  public static String of(List<TestId> tests, String module, boolean failsafe) {
    Map<String, List<String>> byClass = new LinkedHashMap<>();
    tests.forEach(
        test ->
            byClass
                .computeIfAbsent(test.testClass(), name -> new ArrayList<>())
                .add(test.method()));
    String pattern =
        byClass.entrySet().stream()
            .map(
                entry ->
                    safe(entry.getKey())
                        + (entry.getValue().contains("")
                            ? ""
                            : entry.getValue().stream()
                                .distinct()
                                .map(TestCommand::safe)
                                .collect(joining("+", "#", ""))))
            .collect(joining(","));
    String last = tests.get(tests.size() - 1).testClass();
    String order =
        byClass.size() == 1
            ? ""
            : last.equals(Collections.max(byClass.keySet()))
                ? "alphabetical"
                : last.equals(Collections.min(byClass.keySet())) ? "reversealphabetical" : "";
    String plugin = failsafe ? " -Dfailsafe." : " -Dsurefire.";
    return (failsafe ? "mvn verify" : "mvn test")
        + (module.isEmpty()
            ? ""
            : " -pl :" + module + " -am" + plugin + "failIfNoSpecifiedTests=false")
        + (failsafe ? " \"-Dit.test=" : " \"-Dtest=")
        + pattern
        + "\""
        + (order.isEmpty() ? "" : plugin + "runOrder=" + order)
        + (byClass.size() == 1 ? "" : " -DforkCount=1");
  }

  /** What a shell or Surefire would act on becomes Surefire's sign for any one character. */
  private static String safe(String name) {
    return name.replaceAll("[^\\p{L}\\p{N}_.]", "?");
  }
}
