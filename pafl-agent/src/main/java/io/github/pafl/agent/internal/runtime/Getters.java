package io.github.pafl.agent.internal.runtime;

import java.lang.reflect.Method;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Calls getters of classes that the agent, on the boot class path, cannot link against. */
final class Getters {
  private static final ClassValue<Map<String, Method>> PUBLIC_GETTERS =
      new ClassValue<Map<String, Method>>() {
        @Override
        protected Map<String, Method> computeValue(Class<?> type) {
          Map<String, Method> getters = new HashMap<>();
          for (Method method : type.getMethods()) {
            if (method.getParameterCount() == 0) {
              getters.put(method.getName(), method);
            }
          }
          return getters;
        }
      };

  private Getters() {}

  /** The getter's result, or null if there is no target or this version has no such getter. */
  static @Nullable Object call(@Nullable Object target, String getter)
      throws ReflectiveOperationException {
    Method method = target == null ? null : PUBLIC_GETTERS.get(target.getClass()).get(getter);
    return method == null ? null : method.invoke(target);
  }
}
