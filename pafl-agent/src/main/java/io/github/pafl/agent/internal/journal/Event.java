package io.github.pafl.agent.internal.journal;

/** The tag of each entry in a journal file. */
enum Event {
  CLASS_LOADED,
  HITS,
  SET_STARTED,
  SET_ENDED,
  SCOPE_OPENED,
  SCOPE_CLOSED,
  GROUP_STARTED,
  TEST_STARTED,
  TEST_ENDED,
  FIXTURE_OPENED,
  FIXTURE_CLOSED,
  EVENTS_REPLAYED,
  JVM_DESCRIBED,
  PROBLEM,
  JVM_ENDED,
  THREADS_SEEN
}
