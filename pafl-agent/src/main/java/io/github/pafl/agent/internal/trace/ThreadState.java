package io.github.pafl.agent.internal.trace;

import org.jspecify.annotations.Nullable;

/** What the tracer knows of one thread. */
final class ThreadState {
  @Nullable Frame top;

  /** Whether it is left over from a test that timed out, and is followed no further. */
  boolean abandoned;

  /** The mock whose next call is a verification. */
  @Nullable Shadow verifying;
}
