package io.github.pafl.engine.internal.recording;

/** Tests that the user has named. */
public interface TestFilter {
  /** Whether the user named none. */
  boolean isEmpty();

  boolean matches(TestId test);
}
