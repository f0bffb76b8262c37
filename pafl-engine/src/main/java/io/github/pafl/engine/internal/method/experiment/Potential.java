package io.github.pafl.engine.internal.method.experiment;

import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/**
 * A node that might have had another value, had an earlier branch gone the other way.
 *
 * @param confirmed false if the run with that branch forced crashed or hung
 */
public record Potential(int use, int branch, boolean confirmed) {
  /** For each use, its branches. */
  public static Map<Integer, int[]> byUse(List<Potential> all) {
    return all.stream()
        .collect(
            Collectors.groupingBy(
                Potential::use,
                Collectors.collectingAndThen(
                    Collectors.toList(),
                    own -> own.stream().mapToInt(Potential::branch).toArray())));
  }
}
