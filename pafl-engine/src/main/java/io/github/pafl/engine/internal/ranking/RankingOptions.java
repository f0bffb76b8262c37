package io.github.pafl.engine.internal.ranking;

import io.github.pafl.engine.Formula;
import io.github.pafl.engine.Technique;

/** The user's choices that shape a ranking. */
public record RankingOptions(Technique technique, Formula formula, Formula extentFormula) {}
