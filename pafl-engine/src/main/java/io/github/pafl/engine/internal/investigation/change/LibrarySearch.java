package io.github.pafl.engine.internal.investigation.change;

import io.github.pafl.engine.internal.method.experiment.Bisection;
import io.github.pafl.engine.internal.protocol.Condition;
import io.github.pafl.engine.internal.protocol.InAdjustedJvm;
import io.github.pafl.engine.internal.protocol.Patience;
import io.github.pafl.engine.internal.protocol.Protocol;
import io.github.pafl.engine.internal.recording.StackTrace;
import io.github.pafl.engine.internal.recording.code.LibraryJar;
import io.github.pafl.engine.internal.run.TestCase;
import io.github.pafl.engine.internal.warning.Warnings;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** Finds the fewest libraries that matter, among all that one edit of a pom has changed. */
final class LibrarySearch {
  private final List<String> classPath;
  private final TestCase test;
  private final Protocol protocol;

  /** Those that the exception passed through come first, from where it was thrown. */
  private final List<LibraryUpdate> updates;

  private final Optional<LibraryUpdate> thrower;
  private List<LibraryUpdate> fewest = List.of();

  LibrarySearch(List<LibraryUpdate> all, List<String> classPath, TestCase test, Protocol protocol) {
    this.classPath = classPath;
    this.test = test;
    this.protocol = protocol;
    List<StackTrace.Cause> causes = new ArrayList<>(test.stack().causes());
    Collections.reverse(causes);
    List<String> classes =
        causes.stream()
            .filter(cause -> !cause.isAssertion())
            .flatMap(cause -> cause.frames().stream())
            .map(frame -> frame.className().replace('.', '/') + ".class")
            .distinct()
            .toList();
    Map<LibraryUpdate, Integer> depths = new HashMap<>();
    for (LibraryUpdate update : all) {
      Set<String> entries = LibraryJar.entriesOf(update.library().jar());
      depths.put(update, (int) classes.stream().takeWhile(name -> !entries.contains(name)).count());
    }
    updates = all.stream().sorted(Comparator.comparing(depths::get)).toList();
    thrower =
        updates.stream()
            .limit(1)
            .filter(first -> depths.getOrDefault(first, 0) < classes.size())
            .findFirst();
  }

  /** The libraries of a group are released together, and are taken apart only at the end. */
  void run() {
    if (protocol.controlled(List.of(test), InAdjustedJvm.withJars(Map.of())).isEmpty()) {
      return;
    }
    List<List<LibraryUpdate>> groups =
        List.copyOf(
            updates.stream()
                .collect(
                    Collectors.groupingBy(
                        update -> update.library().group(),
                        LinkedHashMap::new,
                        Collectors.toList()))
                .values());
    if (!passesWithout(updates.subList(0, 1))) {
      List<LibraryUpdate> needed =
          allOf(Bisection.minimal(groups, some -> passesWithout(allOf(some))));
      if (passesWithout(needed)) {
        passesWithout(Bisection.minimal(needed, this::passesWithout));
      }
    }
  }

  /** The fewest old libraries with which the test has passed. */
  Optional<Condition> passing() {
    return fewest.isEmpty()
        ? Optional.empty()
        : Optional.of(LibraryUpdate.takingBack(fewest, classPath));
  }

  String inWords() {
    String all = "The change affects " + updates.size() + " libraries.";
    return fewest.isEmpty() || fewest.size() == updates.size()
        ? all
            + thrower
                .map(update -> " It " + update.inWords() + ", through which the exception came.")
                .orElse("")
        : all
            + " With only "
            + Warnings.some(fewest.stream().map(LibraryUpdate::takenBack).toList())
            + ", the test passed.";
  }

  private boolean passesWithout(List<LibraryUpdate> some) {
    boolean passes =
        protocol
            .outcome(test, List.of(test), LibraryUpdate.takingBack(some, classPath), Patience.BRIEF)
            .passed();
    if (passes && (fewest.isEmpty() || some.size() < fewest.size())) {
      fewest = some;
    }
    return passes;
  }

  private static List<LibraryUpdate> allOf(List<List<LibraryUpdate>> groups) {
    return groups.stream().flatMap(List::stream).toList();
  }
}
