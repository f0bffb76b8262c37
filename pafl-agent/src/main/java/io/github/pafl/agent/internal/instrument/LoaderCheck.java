package io.github.pafl.agent.internal.instrument;

import io.github.pafl.agent.internal.runtime.Hooks;
import io.github.pafl.agent.internal.runtime.Probes;
import java.util.Collections;
import java.util.Map;
import java.util.WeakHashMap;

/** Tells whether a class loader can see the agent. A probe in a class of any other would throw. */
final class LoaderCheck {
  private final Map<ClassLoader, Boolean> known = Collections.synchronizedMap(new WeakHashMap<>());

  /** Call it on the thread that is loading a class, which may hold the loader's lock. */
  boolean reachesAgent(ClassLoader loader) {
    Boolean reaches = known.get(loader);
    if (reaches == null) {
      reaches = sees(loader, Probes.class) && sees(loader, Hooks.class);
      known.put(loader, reaches);
    }
    return reaches;
  }

  static boolean sees(ClassLoader loader, Class<?> type) {
    try {
      return Class.forName(type.getName(), false, loader) == type;
    } catch (ClassNotFoundException | LinkageError | RuntimeException e) {
      return false;
    }
  }
}
