package io.github.pafl.engine.internal.investigation.message;

import io.github.pafl.engine.internal.investigation.Depth;
import io.github.pafl.engine.internal.investigation.ExpectedValues;
import io.github.pafl.engine.internal.investigation.Investigation;
import io.github.pafl.engine.internal.investigation.InvestigationContext;
import io.github.pafl.engine.internal.investigation.TestSource;
import io.github.pafl.engine.internal.recording.Expectation;
import io.github.pafl.engine.internal.recording.Finding;
import io.github.pafl.engine.internal.run.TestCase;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Tells where a test's expected value is written, and how near the code came to it. It runs
 * nothing.
 */
public final class ExpectationInvestigation implements Investigation {
  private static final int MAX_TESTS = 10;

  @Override
  public Depth depth() {
    return Depth.COVERAGE;
  }

  @Override
  public List<TestCase> choose(List<TestCase> failures) {
    return failures.stream()
        .filter(test -> ExpectedValues.textOf(test).isPresent())
        .limit(MAX_TESTS)
        .toList();
  }

  @Override
  public Map<TestCase, List<Finding>> investigate(
      List<TestCase> failures, InvestigationContext context) {
    Map<TestCase, List<Finding>> findings = new LinkedHashMap<>();
    for (TestCase test : failures) {
      Expectation values = ExpectedValues.valuesOf(test);
      List<Finding> own = new ArrayList<>();
      values.nearMiss().ifPresent(sentence -> own.add(new Finding.Remark(sentence)));
      TestSource.of(test, context.execution())
          .flatMap(source -> ExpectedValues.placeOf(test, values, source, context.code()))
          .ifPresent(place -> own.add(new Finding.Expected(place)));
      findings.put(test, own);
    }
    return findings;
  }
}
