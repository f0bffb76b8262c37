package io.github.pafl.maven;

import io.github.pafl.maven.internal.project.BuildRoot;
import io.github.pafl.maven.internal.settings.Defaults;
import io.github.pafl.maven.internal.settings.InvalidSettingException;
import io.github.pafl.maven.internal.settings.Settings;
import io.github.pafl.maven.internal.settings.SettingsReader;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.plugin.AbstractMojo;
import org.apache.maven.plugin.MojoExecution;
import org.apache.maven.plugins.annotations.Parameter;
import org.apache.maven.project.MavenProject;
import org.jspecify.annotations.Nullable;

/**
 * Declares the settings of a ranking to Maven, for {@code help} and for editors. Their values are
 * read by {@link SettingsReader}, which also serves builds in which no goal of ours runs.
 */
abstract class RankingMojo extends AbstractMojo {
  /** Turns PAFL off: true or false. */
  @Parameter(property = "pafl.skip", defaultValue = Defaults.SKIP)
  @Nullable String skip;

  /** How lines are ranked: combined (all evidence), pafl, plain, bayes, safl or cleansing. */
  @Parameter(property = "pafl.technique", defaultValue = Defaults.TECHNIQUE)
  @Nullable String technique;

  /**
   * The formula that scores a line: ochiai, dstar, op2 or any other of 37. A wrong name lists all.
   */
  @Parameter(property = "pafl.formula", defaultValue = Defaults.FORMULA)
  @Nullable String formula;

  /** The formula for a path's failing extent, which breaks ties. Follows formula unless set. */
  @Parameter(property = "pafl.extentFormula")
  @Nullable String extentFormula;

  /** The failures to explain, spelled as Surefire's -Dtest. By default all. */
  @Parameter(property = "pafl.tests")
  @Nullable List<String> tests;

  /** Whether the values of tests, and their messages, may be stored and shown: true or false. */
  @Parameter(property = "pafl.values", defaultValue = Defaults.VALUES)
  @Nullable String values;

  /** For diagnoses, the chance that any one line is faulty. */
  @Parameter(property = "pafl.prior", defaultValue = Defaults.PRIOR)
  @Nullable String prior;

  /** Under cleansing, a line is a marker only if less than this share of passing tests ran it. */
  @Parameter(property = "pafl.cleansingThreshold", defaultValue = Defaults.CLEANSING_THRESHOLD)
  @Nullable String cleansingThreshold;

  /** Whether lines that Git shows as changed rank higher: true or false. */
  @Parameter(property = "pafl.changes", defaultValue = Defaults.CHANGES)
  @Nullable String changes;

  /**
   * The branch or commit that this branch left. By default the pull request's target, or the
   * nearest of main, develop and their kin.
   */
  @Parameter(property = "pafl.base")
  @Nullable String base;

  /** Lines that need no change, such as Fare.java:9,Tax.java:12. They leave the ranking. */
  @Parameter(property = "pafl.correct")
  @Nullable List<String> correct;

  /** Lines that are known to be faulty, in the same form. */
  @Parameter(property = "pafl.faulty")
  @Nullable List<String> faulty;

  /** Your answers to the report's questions, as its page copies them. */
  @Parameter(property = "pafl.answers")
  @Nullable List<String> answers;

  /** How those judgments re-rank the other lines: nearby or paper. */
  @Parameter(property = "pafl.feedback", defaultValue = Defaults.FEEDBACK)
  @Nullable String feedback;

  /** The graph of a method with fewer basic blocks has its callers joined in. */
  @Parameter(property = "pafl.graphMinBlocks", defaultValue = Defaults.GRAPH_MIN_BLOCKS)
  @Nullable String graphMinBlocks;

  /** The graph of a method with more basic blocks has only the last steps of the path. */
  @Parameter(property = "pafl.graphMaxBlocks", defaultValue = Defaults.GRAPH_MAX_BLOCKS)
  @Nullable String graphMaxBlocks;

  /** The most steps, callers, and lines with values in a graph. */
  @Parameter(property = "pafl.graphWindow", defaultValue = Defaults.GRAPH_WINDOW)
  @Nullable String graphWindow;

  /** Beside the last steps, a graph has the lines at most so many before the suspect. */
  @Parameter(property = "pafl.graphDistance", defaultValue = Defaults.GRAPH_DISTANCE)
  @Nullable String graphDistance;

  @SuppressWarnings("NullAway.Init")
  @Parameter(defaultValue = "${session}", readonly = true, required = true)
  MavenSession session;

  @SuppressWarnings("NullAway.Init")
  @Parameter(defaultValue = "${mojoExecution}", readonly = true, required = true)
  MojoExecution execution;

  /** The settings of the module that Maven was started for, or nothing if PAFL is turned off. */
  final Optional<Settings> settings(BuildRoot root) throws InvalidSettingException {
    MavenProject project = Objects.requireNonNullElse(root.project(), session.getCurrentProject());
    return SettingsReader.read(session, project, execution.getExecutionId());
  }
}
