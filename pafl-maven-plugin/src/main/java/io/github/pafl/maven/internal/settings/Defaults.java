package io.github.pafl.maven.internal.settings;

import io.github.pafl.engine.internal.ranking.RankingOptions;

/**
 * The default of each setting, for the goals' descriptions and for {@link SettingsReader} alike.
 */
public final class Defaults {
  public static final String SKIP = "false";
  public static final String TECHNIQUE = "combined";
  public static final String FORMULA = "ochiai";
  public static final String VALUES = "true";
  public static final String PRIOR = "" + RankingOptions.DEFAULT_PRIOR;
  public static final String CLEANSING_THRESHOLD = "" + RankingOptions.DEFAULT_CLEANSING_THRESHOLD;
  public static final String CHANGES = "true";
  public static final String FEEDBACK = "nearby";
  public static final String GRAPH_MIN_BLOCKS = "4";
  public static final String GRAPH_MAX_BLOCKS = "40";
  public static final String GRAPH_WINDOW = "20";
  public static final String GRAPH_DISTANCE = "2";
  public static final String DEPTH = "trace";

  private Defaults() {}
}
