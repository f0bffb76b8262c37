package io.github.pafl.engine.internal.investigation.order;

import io.github.pafl.engine.internal.investigation.RerunnableTests;
import io.github.pafl.engine.internal.protocol.Condition;
import io.github.pafl.engine.internal.run.Budget;
import io.github.pafl.engine.internal.run.Experiment;
import io.github.pafl.engine.internal.run.TestCase;
import io.github.pafl.engine.internal.run.TestOutcome;
import io.github.pafl.engine.internal.run.Variant;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/**
 * What comes before a failing test, which then runs unchanged.
 *
 * @param before the tests that run first in its JVM
 */
record Prelude(List<TestCase> before, Experiment.Staging staging) implements Condition {
  static final Prelude NONE = new Prelude(List.of(), Experiment.Staging.AS_IN_BUILD);

  /** For tests that run one by one, once the files have been taken away. */
  static Prelude apart(List<Path> absent) {
    return new Prelude(List.of(), new Experiment.Staging(true, absent));
  }

  Prelude with(List<TestCase> tests) {
    return new Prelude(
        tests.stream().sorted(TestCase.IN_ORDER).toList(),
        new Experiment.Staging(staging.apart() && !tests.isEmpty(), staging.absent()));
  }

  @Override
  public Variant variant() {
    return Variant.UNCHANGED;
  }

  @Override
  public Experiment experimentOn(Variant variant, List<TestCase> tests, Budget budget) {
    List<TestCase> all = Stream.concat(before.stream(), tests.stream()).toList();
    return new Experiment.Fresh(
        Variant.UNCHANGED,
        staging.apart() ? all : RerunnableTests.byClass(all),
        Experiment.Observed.NOTHING,
        budget,
        staging,
        0);
  }

  /** One of the failing tests beside it may be what has made it fail. */
  @Override
  public boolean countsBesideOthers(TestCase test, TestOutcome outcome) {
    return outcome.passed() || (!before.isEmpty() && outcome.reproduces(test));
  }
}
