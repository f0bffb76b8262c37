package io.github.pafl.maven.internal.memory;

import io.github.pafl.engine.internal.change.MachineSetting;
import java.nio.charset.Charset;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.apache.maven.artifact.Artifact;

/**
 * What a build ran with, beside the project's files. The keys of the maps are words for the user.
 *
 * @param machine the JDK, the zone and the like
 * @param options a checksum of the command's properties and profiles, which may hold secrets
 * @param inputs the date, and the version of each resolved artifact
 */
public record Circumstances(
    Map<String, String> machine, String options, Map<String, String> inputs) {
  /**
   * Those of Maven's own JVM, from which the tests' JVMs take them unless the project says
   * otherwise.
   */
  public static Circumstances now(long options, Map<String, List<Artifact>> resolved) {
    Map<String, String> inputs = new TreeMap<>();
    resolved.forEach(
        (module, artifacts) ->
            artifacts.forEach(
                artifact ->
                    inputs.put(
                        artifact.getGroupId() + ":" + artifact.getArtifactId() + " in " + module,
                        artifact.getVersion())));
    ZoneId zone = ZoneId.systemDefault();
    inputs.put(MachineSetting.DATE.words, LocalDate.now(zone).toString());
    return new Circumstances(
        Map.of(
            "the JDK",
            System.getProperty("java.version"),
            MachineSetting.ZONE.words,
            zone.getId(),
            MachineSetting.LOCALE.words,
            Locale.getDefault().toLanguageTag(),
            MachineSetting.CHARSET.words,
            Charset.defaultCharset().name()),
        Long.toString(options),
        inputs);
  }

  Map<String, String> all() {
    Map<String, String> all = new HashMap<>(machine);
    all.putAll(inputs);
    return all;
  }

  /** A clause for each way in which the machine or the command differs from an earlier one. */
  List<String> surroundingsOtherThan(Circumstances earlier) {
    List<String> ofMachine = differences(earlier.machine, machine);
    return ofMachine.isEmpty() && !options.equals(earlier.options)
        ? List.of("the command has other properties, profiles or variables")
        : ofMachine;
  }

  List<String> inputsOtherThan(Circumstances earlier) {
    return differences(earlier.inputs, inputs);
  }

  private static List<String> differences(Map<String, String> before, Map<String, String> now) {
    return now.keySet().stream()
        .sorted()
        .filter(key -> before.containsKey(key) && !Objects.equals(before.get(key), now.get(key)))
        .map(key -> key + " was " + before.get(key) + " and is " + now.get(key))
        .toList();
  }
}
