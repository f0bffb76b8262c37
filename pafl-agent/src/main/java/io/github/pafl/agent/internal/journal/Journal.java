package io.github.pafl.agent.internal.journal;

import java.io.IOException;
import java.util.List;

/**
 * What happens in a test JVM, in order. The agent only notes events; deciding which test a line
 * belongs to is left to the engine.
 *
 * <p>Each boundary comes after the {@link #hits} since the boundary before it.
 */
public interface Journal {
  /** Describes a class's probes, before any of them is hit. */
  void classLoaded(ProbeTable table) throws IOException;

  /** The probes hit since the last boundary, in ascending order. */
  void hits(int[] probes) throws IOException;

  /** Surefire begins a test set, usually a class. */
  void setStarted(String name) throws IOException;

  void setEnded() throws IOException;

  /**
   * A container of tests begins: a class, a suite, a parameterized method or a factory. The id of a
   * JUnit 4 runner ends in a space and its class.
   */
  void scopeOpened(long thread, String id) throws IOException;

  void scopeClosed(String id) throws IOException;

  /** One of TestNG's {@code <test>} elements begins. */
  void groupStarted() throws IOException;

  void testStarted(long thread, TestName name) throws IOException;

  /** A test ends. Skipped tests and failures in set-up or tear-down end without starting. */
  void testEnded(long thread, TestName name, Outcome outcome, Thrown thrown) throws IOException;

  /**
   * Code begins that runs on behalf of other tests than the next.
   *
   * @param owner the first probe of the class that declares it
   */
  void fixtureOpened(long thread, Fixture role, int owner, String method) throws IOException;

  void fixtureClosed(long thread, boolean threw) throws IOException;

  /** Belongs to the test that ends next. */
  void threadsSeen(List<ThreadSample> threads) throws IOException;

  /** The provider buffers its events and sends them after the tests have run. */
  void eventsReplayed() throws IOException;

  /** Comes once, and only if the tests may have to run again. */
  void jvmDescribed(JvmDescription jvm) throws IOException;

  void problem(Problem problem, String subject, String detail) throws IOException;

  /**
   * The JVM shuts down. The trace is where it was told to, or where the running test was, or empty.
   */
  void jvmEnded(String trace) throws IOException;
}
