package io.github.pafl.agent.internal.journal;

/** A kind of code that runs apart from the tests that it serves. */
public enum Fixture {
  /** A static initializer or a cached context: runs once, for every test that uses its owner. */
  SHARED,
  /** Prepares the tests of its class; a later run of the same method replaces it. */
  CLASS_SET_UP,
  /** Prepares every test that follows. */
  SUITE_SET_UP,
  /** Prepares the tests that follow within one of TestNG's {@code <test>} elements. */
  GROUP_SET_UP,
  /** Makes the arguments for all invocations of the next test method. */
  DATA_PROVIDER,
  /** Belongs to the test before it. */
  TEST_TEAR_DOWN,
  /** Belongs to no test, unless it fails. */
  GROUP_TEAR_DOWN
}
