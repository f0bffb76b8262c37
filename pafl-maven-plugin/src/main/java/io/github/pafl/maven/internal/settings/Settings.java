package io.github.pafl.maven.internal.settings;

import io.github.pafl.engine.internal.ranking.RankingOptions;
import io.github.pafl.maven.internal.warning.Warning;
import java.util.List;

/**
 * One module's settings.
 *
 * @param warnings about elements of the configuration that mean nothing to PAFL
 */
public record Settings(
    RankingOptions ranking,
    RerunSettings rerun,
    List<String> includes,
    List<String> excludes,
    List<Warning> warnings) {}
