package io.github.pafl.engine;

import static java.util.Objects.requireNonNull;

import io.github.pafl.engine.internal.method.diagnosis.Bayes;
import io.github.pafl.engine.internal.method.diagnosis.SearchBounds;
import io.github.pafl.engine.internal.method.spectrum.CoverageMatrix;
import io.github.pafl.engine.internal.method.spectrum.IndexSet;
import io.github.pafl.engine.internal.ranking.Localizer;
import io.github.pafl.engine.internal.ranking.RankingOptions;
import io.github.pafl.engine.internal.ranking.Suspect;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/**
 * Which elements of a program each test ran, and whether it passed. Immutable.
 *
 * @param <T> the type of the elements, such as lines. They are told apart by {@code equals}.
 */
public final class Spectrum<T> {
  private final List<T> elements;
  private final CoverageMatrix matrix;

  private Spectrum(List<T> elements, CoverageMatrix matrix) {
    this.elements = elements;
    this.matrix = matrix;
  }

  /** Starts a spectrum with no tests. */
  public static <T> Builder<T> builder() {
    return new Builder<>();
  }

  /** As {@link #rank(Technique, Formula, Formula)}, with one formula in both roles. */
  public List<Ranked<T>> rank(Technique technique, Formula formula) {
    return rank(technique, formula, formula);
  }

  /**
   * Ranks the elements that a failing test ran, most suspicious first. Within a tie, they are in
   * the order in which they were first added.
   *
   * @param formula scores an element
   * @param extentFormula scores a coverage vector, which breaks ties under {@link Technique#PAFL}
   */
  public List<Ranked<T>> rank(Technique technique, Formula formula, Formula extentFormula) {
    Localizer localizer =
        new Localizer(matrix, new RankingOptions(technique, formula, extentFormula));
    return localizer.rank().stream()
        .map(Suspect::place)
        .map(place -> new Ranked<>(elements.get(place.block()), place.rank(), place.score()))
        .toList();
  }

  /**
   * Finds the minimal sets of faults that explain the failing tests, by a bounded search.
   *
   * @param prior the chance that any one element is faulty, such as 0.01
   * @throws IllegalArgumentException unless the prior lies between 0 and 1
   */
  public Diagnoses<T> diagnose(double prior) {
    Diagnoses<Integer> found = Bayes.diagnose(matrix, prior, SearchBounds.DEFAULT).diagnoses();
    // Many diagnoses share a fault, and so share its list.
    Map<Integer, List<T>> faults = new HashMap<>();
    Function<List<Integer>, List<T>> named =
        blocks ->
            faults.computeIfAbsent(
                blocks.get(0), first -> blocks.stream().map(elements::get).toList());
    return new Diagnoses<>(
        found.mostLikelyFirst().stream()
            .map(d -> new Diagnosis<>(d.probability(), d.faults().stream().map(named).toList()))
            .toList(),
        found.complete());
  }

  /**
   * Collects tests one at a time. Not safe for use by several threads.
   *
   * @param <T> the type of the elements
   */
  public static final class Builder<T> {
    private final Map<T, Integer> blocks = new LinkedHashMap<>();
    private final CoverageMatrix.Builder matrix = new CoverageMatrix.Builder();
    private final IndexSet.Builder scratch = new IndexSet.Builder();

    private Builder() {}

    /** Adds a passing test that ran these elements. */
    public Builder<T> passed(Iterable<? extends T> ran) {
      return add(ran, false);
    }

    /** Adds a failing test that ran these elements. */
    public Builder<T> failed(Iterable<? extends T> ran) {
      return add(ran, true);
    }

    /** The spectrum of the tests added so far. */
    public Spectrum<T> build() {
      return new Spectrum<>(List.copyOf(blocks.keySet()), matrix.build(blocks.size()));
    }

    private Builder<T> add(Iterable<? extends T> ran, boolean failed) {
      for (T element : ran) {
        scratch.add(blocks.computeIfAbsent(requireNonNull(element), e -> blocks.size()));
      }
      matrix.add(scratch.build(), failed);
      return this;
    }
  }
}
