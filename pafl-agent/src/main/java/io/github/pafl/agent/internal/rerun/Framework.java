package io.github.pafl.agent.internal.rerun;

import io.github.pafl.agent.internal.runtime.RerunEvents;
import java.util.Map;

/** Runs tests of one kind, one after another. */
public interface Framework {
  /** Tells whether a test is to run, by its own class and its method. */
  interface Wanted {
    boolean test(String className, String method);
  }

  /**
   * Runs the class's tests that are wanted, if the class is of this framework's kind.
   *
   * @param permitted the tests that may also run, if a wanted one depends on them
   */
  void run(Class<?> testClass, Wanted wanted, Wanted permitted, RerunEvents events)
      throws Exception;

  /**
   * Runs one test by the id that the events of an earlier run gave, in the thread's context loader.
   */
  default void runById(Map<String, String> namesById, Wanted permitted, RerunEvents events)
      throws Exception {}
}
