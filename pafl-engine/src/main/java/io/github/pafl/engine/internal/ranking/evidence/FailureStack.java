package io.github.pafl.engine.internal.ranking.evidence;

import java.util.List;

/**
 * The part of a failing test's stack trace that lies in the code being ranked.
 *
 * @param test the test's name, as shown to the user
 * @param thrown the failure's exceptions, the root cause first
 */
public record FailureStack(String test, List<Thrown> thrown) {
  /**
   * One exception of a chain of causes.
   *
   * @param type empty for the stack of a test that was running when its JVM ended
   * @param blocks the blocks on its stack, innermost first
   * @param direct whether the first of them threw it, rather than called other code that did
   */
  public record Thrown(String type, List<Integer> blocks, boolean direct) {
    /** A framework gives these the stack of the thread that it stopped waiting for. */
    public boolean isTimeout() {
      return type.matches(".*(ExecutionTimeout|TestTimedOut|ThreadTimeout)Exception");
    }
  }
}
