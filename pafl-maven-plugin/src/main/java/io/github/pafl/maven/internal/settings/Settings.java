package io.github.pafl.maven.internal.settings;

import io.github.pafl.engine.internal.explanation.DebugSettings;
import io.github.pafl.engine.internal.explanation.ReportSettings;
import io.github.pafl.engine.internal.ranking.RankingOptions;
import io.github.pafl.engine.internal.warning.Warning;
import java.util.List;

/**
 * One module's settings.
 *
 * @param tests the failures to explain, or empty for all
 * @param values whether the values of tests may be stored and shown
 * @param warnings about elements of the configuration that mean nothing to PAFL
 */
public record Settings(
    RankingOptions ranking,
    TestPattern tests,
    RerunSettings rerun,
    boolean values,
    List<String> includes,
    List<String> excludes,
    DataSettings data,
    ChangeSettings changes,
    DebugSettings debug,
    List<Warning> warnings) {
  public ReportSettings report() {
    return new ReportSettings(ranking, tests, values, debug);
  }
}
