package io.github.pafl.engine.internal.run;

import java.nio.file.Path;
import java.util.List;

/** Tests to run on a variant of the code. */
public sealed interface Experiment {
  /** What is kept of each test, beside its outcome. */
  enum Observed {
    NOTHING,
    COVERAGE,
    TRACE,
    /** The same, but the run is given up at a test that outgrows even the largest trace. */
    WHOLE_TRACE,
    /** A trace of each test, whether it fails or not. */
    EVERY_TRACE,
    THREADS,
    /** Nothing, and the test can see as little of our agents as the guard allows. */
    UNWATCHED
  }

  /** A step is the start of a method, the turn of a loop, or a branch. */
  record Limit(long steps, long millis) {
    public static final Limit NONE = new Limit(Long.MAX_VALUE, Long.MAX_VALUE);
  }

  /**
   * How a new JVM is set up for its tests.
   *
   * @param apart whether even neighbours of one class run one by one, and all in one JVM like the
   *     last test's
   * @param absent files that are taken away before the first test
   */
  record Staging(boolean apart, List<Path> absent) {
    public static final Staging AS_IN_BUILD = new Staging(false, List.of());
  }

  Variant variant();

  List<TestCase> tests();

  Observed observed();

  Budget budget();

  /** Runs each test once, as the build did, for as long as the budget allows. */
  static Experiment of(Variant variant, List<TestCase> tests, Observed observed, Budget budget) {
    return variant instanceof Variant.Warm warm
        ? new Warm(warm, tests, observed, budget, Limit.NONE)
        : new Fresh((Variant.Fresh) variant, tests, observed, budget, Staging.AS_IN_BUILD, 0);
  }

  /**
   * One in new JVMs.
   *
   * @param tests in the order in which to run them. Neighbours of one class run together, in their
   *     framework's order.
   * @param repeats how often the classes with failing tests run again in the same JVM, if that is
   *     quick
   */
  record Fresh(
      Variant.Fresh variant,
      List<TestCase> tests,
      Observed observed,
      Budget budget,
      Staging staging,
      int repeats)
      implements Experiment {
    /** The same for some of its tests. */
    public Fresh on(List<TestCase> some) {
      return new Fresh(variant, some, observed, budget, staging, repeats);
    }

    public Fresh observing(Observed other) {
      return new Fresh(variant, tests, other, budget, staging, repeats);
    }

    public Fresh repeated(int times) {
      return new Fresh(variant, tests, observed, budget, staging, times);
    }

    /** The fork that a test's JVM is to be like. */
    int forkOf(TestCase test) {
      return (staging.apart ? tests.get(tests.size() - 1) : test).fork();
    }
  }

  /**
   * One in the warm JVM.
   *
   * @param tests all of one class. They share one outcome.
   * @param limit when they count as hung, before the budget has ended
   */
  record Warm(
      Variant.Warm variant, List<TestCase> tests, Observed observed, Budget budget, Limit limit)
      implements Experiment {
    public Warm limitedTo(Limit other) {
      return new Warm(variant, tests, observed, budget, other);
    }
  }
}
