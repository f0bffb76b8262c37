package io.github.pafl.engine.internal.ranking.evidence;

import static java.util.stream.Collectors.toSet;

import io.github.pafl.engine.internal.method.flow.Structure;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Finds the loop that a line is in, from the ways between the lines of its method. */
public final class Loops {
  /**
   * A loop, with those around it.
   *
   * @param exits the blocks that decide whether it ends
   */
  public record Loop(Set<Integer> blocks, List<Integer> exits) {}

  private Loops() {}

  public static Optional<Loop> around(int block, Structure structure) {
    Set<Integer> blocks =
        after(block, structure).stream()
            .filter(other -> after(other, structure).contains(block))
            .collect(toSet());
    List<Integer> exits =
        blocks.stream()
            .filter(
                each ->
                    Arrays.stream(structure.successorsOf(each))
                        .anyMatch(next -> !blocks.contains(next)))
            .sorted()
            .toList();
    return exits.isEmpty() ? Optional.empty() : Optional.of(new Loop(blocks, exits));
  }

  /** Whether a later line leads back to it. */
  static boolean startsAt(int block, Structure structure) {
    return structure.at(block).stream()
        .anyMatch(
            head ->
                head.method().flow().lines().stream()
                    .anyMatch(
                        line ->
                            line.number() > head.line().number()
                                && line.successors().contains(head.index())));
  }

  private static Set<Integer> after(int block, Structure structure) {
    Set<Integer> reached = new HashSet<>();
    Deque<Integer> open = new ArrayDeque<>(List.of(block));
    while (!open.isEmpty()) {
      Arrays.stream(structure.successorsOf(open.pop())).filter(reached::add).forEach(open::add);
    }
    return reached;
  }
}
