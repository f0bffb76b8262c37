package io.github.pafl.agent.internal.rerun;

import io.github.pafl.agent.internal.runtime.RerunEvents;
import java.util.List;
import java.util.function.Predicate;

/** Runs tests of one kind, one after another. */
public interface Framework {
  /**
   * Runs the class's test methods that are wanted, if the class is of this framework's kind.
   *
   * @param wanted tells by a method's name
   * @param permitted the methods that may also run, if a wanted one depends on them
   */
  void run(Class<?> testClass, Predicate<String> wanted, List<String> permitted, RerunEvents events)
      throws Exception;
}
