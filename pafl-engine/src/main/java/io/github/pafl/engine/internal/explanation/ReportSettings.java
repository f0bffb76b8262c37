package io.github.pafl.engine.internal.explanation;

import io.github.pafl.engine.internal.ranking.RankingOptions;
import io.github.pafl.engine.internal.recording.TestFilter;

/**
 * The user's choices that shape a report.
 *
 * @param tests the failures to explain, or none for all
 * @param values whether the values of tests may be shown
 * @param forPages false leaves out the graphs, the chains and the comparisons, which take time
 */
public record ReportSettings(
    RankingOptions ranking,
    TestFilter tests,
    boolean values,
    DebugSettings debug,
    boolean forPages) {
  public ReportSettings(
      RankingOptions ranking, TestFilter tests, boolean values, DebugSettings debug) {
    this(ranking, tests, values, debug, true);
  }
}
