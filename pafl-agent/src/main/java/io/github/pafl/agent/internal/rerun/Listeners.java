package io.github.pafl.agent.internal.rerun;

import io.github.pafl.agent.internal.journal.ProviderSettings;
import java.util.ArrayList;
import java.util.List;

/** Makes the listeners that Surefire's property {@code listener} names. */
public final class Listeners {
  private Listeners() {}

  /** A new instance of each that is of the type, from the loader that the tests have now. */
  public static <T> List<T> of(ProviderSettings provider, Class<T> type)
      throws ReflectiveOperationException {
    List<T> listeners = new ArrayList<>();
    for (String name : provider.list("listener")) {
      Class<?> listener =
          Class.forName(name, false, Thread.currentThread().getContextClassLoader());
      if (type.isAssignableFrom(listener)) {
        listeners.add(type.cast(listener.getConstructor().newInstance()));
      }
    }
    return listeners;
  }
}
