package io.github.pafl.agent.internal.instrument;

import io.github.pafl.agent.internal.journal.AgentSettings;
import java.io.File;

/** A directory or a jar of the project's classes. */
final class ClassRoot {
  final int index;
  final boolean main;
  final File location;
  final ClassIndex classes;

  ClassRoot(int index, AgentSettings settings, ClassIndex classes) {
    String path = settings.roots.get(index);
    this.index = index;
    this.classes = classes;
    location = new File(path);
    main = settings.mainRoots.contains(path);
  }
}
