package io.github.pafl.engine.internal.investigation.change;

import static java.util.Objects.requireNonNull;

import io.github.pafl.engine.internal.protocol.InAdjustedJvm;
import io.github.pafl.engine.internal.recording.code.LibraryJar;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * One library that differs between two class paths.
 *
 * @param before null if it is new
 * @param now null if it is gone
 */
record LibraryUpdate(@Nullable LibraryJar before, @Nullable LibraryJar now) {
  static List<LibraryUpdate> between(List<String> oldClassPath, List<String> classPath) {
    Map<String, LibraryJar> old = new LinkedHashMap<>();
    LibraryJar.on(oldClassPath).forEach(library -> old.putIfAbsent(library.key(), library));
    List<LibraryUpdate> updates = new ArrayList<>();
    for (LibraryJar library : LibraryJar.on(classPath)) {
      if (!oldClassPath.contains(library.jar().toString())) {
        updates.add(new LibraryUpdate(old.get(library.key()), library));
      }
      old.remove(library.key());
    }
    old.values().forEach(library -> updates.add(new LibraryUpdate(library, null)));
    return updates;
  }

  /** Today's class path with some updates taken back. A library that is gone comes last. */
  static InAdjustedJvm takingBack(List<LibraryUpdate> updates, List<String> classPath) {
    Map<String, List<String>> jars = new HashMap<>();
    String last = classPath.get(classPath.size() - 1);
    jars.put(last, new ArrayList<>(List.of(last)));
    for (LibraryUpdate update : updates) {
      List<String> place =
          jars.computeIfAbsent(
              update.now == null ? last : update.now.jar().toString(), key -> new ArrayList<>());
      if (update.now != null) {
        place.remove(update.now.jar().toString());
      }
      if (update.before != null) {
        place.add(update.before.jar().toString());
      }
    }
    return InAdjustedJvm.withJars(jars);
  }

  LibraryJar library() {
    return requireNonNull(now != null ? now : before);
  }

  /** Completes "the change ...". */
  String inWords() {
    return before == null
        ? "adds " + library().withVersion()
        : now == null
            ? "removes " + before.withVersion()
            : "takes %s from %s to %s".formatted(now.name(), before.version(), now.version());
  }

  /** Completes "With ...". */
  String takenBack() {
    return before == null
        ? library().withVersion() + " left out"
        : now == null
            ? before.withVersion() + " put back"
            : "%s kept at %s instead of %s".formatted(now.name(), before.version(), now.version());
  }
}
