package io.github.pafl.engine.internal.method.diagnosis;

/**
 * When a search for diagnoses gives up. It counts work and not time, so its result repeats.
 *
 * @param faults the most in one diagnosis
 * @param candidates the most diagnoses to weigh
 * @param steps the most operations on words of bit sets, roughly
 */
public record SearchBounds(int faults, int candidates, long steps) {
  public static final SearchBounds DEFAULT = new SearchBounds(64, 10_000, 150_000_000);
  public static final SearchBounds NONE =
      new SearchBounds(Integer.MAX_VALUE, Integer.MAX_VALUE, Long.MAX_VALUE);
}
