package io.github.pafl.engine.internal.recording;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/**
 * How Maven runs some tests of one execution.
 *
 * @param watchGoal the goal that turned PAFL on, or "" if the project does
 * @param module "" if it is the build's only one
 * @param profiles those that the command line turned on or, behind a minus, off
 * @param properties those that it defined, each as name=value
 */
public record TestCommand(
    String watchGoal,
    boolean failsafe,
    String module,
    List<String> profiles,
    List<String> properties) {
  /** The command names its own tests, which these would add to or filter out. */
  private static final Pattern CHOOSES_TESTS =
      Pattern.compile(
          "(it\\.)?test|groups|excludedGroups"
              + "|(surefire|failsafe)\\.((in|ex)cludes(File)?|suiteXmlFiles|failIfNoSpecifiedTests)");

  TestCommand keeping(Predicate<String> property) {
    return new TestCommand(
        watchGoal, failsafe, module, profiles, properties.stream().filter(property).toList());
  }

  /** The last of the tests runs last. */
  public String of(List<TestId> tests) {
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
    Map<String, String> own = new LinkedHashMap<>();
    if (!module.isEmpty()) {
      own.put(plugin() + "failIfNoSpecifiedTests", "false");
    }
    own.put(failsafe ? "it.test" : "test", pattern);
    if (!order.isEmpty()) {
      own.put(plugin() + "runOrder", order);
    }
    if (byClass.size() > 1) {
      own.put("forkCount", "1");
    }
    return with(own, CHOOSES_TESTS.asMatchPredicate());
  }

  /** Runs the same tests as the build did, with one more property. */
  public String again(String name, String value) {
    Map<String, String> own = new LinkedHashMap<>(Map.of(name, value));
    if (!module.isEmpty()
        && properties.stream().anyMatch(property -> property.matches("(it\\.)?test=.*"))) {
      own.put(plugin() + "failIfNoSpecifiedTests", "false");
    }
    return with(own, any -> false);
  }

  private String plugin() {
    return failsafe ? "failsafe." : "surefire.";
  }

  private String with(Map<String, String> own, Predicate<String> leftOut) {
    List<String> words =
        new ArrayList<>(
            List.of(
                "mvn", watchGoal.isEmpty() ? "" : quoted(watchGoal), failsafe ? "verify" : "test"));
    words.add(
        profiles.isEmpty()
            ? ""
            : profiles.stream().map(TestCommand::safeId).collect(joining(",", "-P", "")));
    words.add(module.isEmpty() ? "" : "-pl :" + safeId(module) + " -am");
    own.forEach((name, value) -> words.add(quoted("-D" + name + "=" + value)));
    for (String property : properties) {
      String name = property.split("=", 2)[0];
      // No quotes bring a control character safely through a console and into a shell.
      if (!leftOut.test(name)
          && !own.containsKey(name)
          && property.chars().noneMatch(Character::isISOControl)) {
        words.add(quoted("-D" + property));
      }
    }
    return words.stream().filter(word -> !word.isEmpty()).collect(joining(" "));
  }

  /** Double quotes work in every shell, but only single ones keep a POSIX shell from expanding. */
  public static String quoted(String word) {
    if (word.matches("[\\w./:=+-]*")) {
      return word;
    }
    return word.matches("[^\"$`\\\\!]*")
        ? '"' + word + '"'
        : "'" + word.replace("'", "'\\''") + "'";
  }

  /** What a shell or Surefire would act on becomes Surefire's sign for any one character. */
  private static String safe(String name) {
    return name.replaceAll("[^\\p{L}\\p{N}_.]", "?");
  }

  private static String safeId(String id) {
    return id.replaceAll("[^\\p{L}\\p{N}_.-]", "_");
  }
}
