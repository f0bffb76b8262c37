package io.github.pafl.agent.internal.runtime;

import org.jspecify.annotations.Nullable;

/** Reads the JUnit Platform's {@code TestIdentifier}. */
final class PlatformNodes {
  private PlatformNodes() {}

  /** The unique id of a container below an engine, or null for any other node. */
  static @Nullable String scopeId(Object identifier) throws ReflectiveOperationException {
    if (Boolean.TRUE.equals(Getters.call(identifier, "isTest")) || isEngine(identifier)) {
      return null;
    }
    return uniqueId(identifier);
  }

  static boolean isEngine(Object identifier) throws ReflectiveOperationException {
    return !uniqueId(identifier).contains("]/[");
  }

  private static String uniqueId(Object identifier) throws ReflectiveOperationException {
    return String.valueOf(Getters.call(identifier, "getUniqueId"));
  }
}
