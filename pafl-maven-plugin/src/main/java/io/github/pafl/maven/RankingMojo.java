package io.github.pafl.maven;

import org.apache.maven.execution.MavenSession;
import org.apache.maven.plugin.AbstractMojo;
import org.apache.maven.plugin.MojoExecution;
import org.apache.maven.plugins.annotations.Parameter;
import org.jspecify.annotations.Nullable;

/**
 * Declares the settings of a ranking to Maven, for {@code help} and for editors. Their values are
 * read by {@link SettingsReader}, which also serves builds in which no goal of ours runs.
 */
abstract class RankingMojo extends AbstractMojo {
  /** Turns PAFL off: true or false. */
  @Parameter(property = "pafl.skip", defaultValue = "false")
  @Nullable String skip;

  /** How lines are ranked: combined (all evidence), pafl or plain. */
  @Parameter(property = "pafl.technique", defaultValue = "combined")
  @Nullable String technique;

  /** The formula that scores a line: ochiai, jaccard, tarantula or sbi. */
  @Parameter(property = "pafl.formula", defaultValue = "ochiai")
  @Nullable String formula;

  /** The formula for a path's failing extent, which breaks ties. Follows formula unless set. */
  @Parameter(property = "pafl.extentFormula")
  @Nullable String extentFormula;

  @SuppressWarnings("NullAway.Init")
  @Parameter(defaultValue = "${session}", readonly = true, required = true)
  MavenSession session;

  @SuppressWarnings("NullAway.Init")
  @Parameter(defaultValue = "${mojoExecution}", readonly = true, required = true)
  MojoExecution execution;
}
