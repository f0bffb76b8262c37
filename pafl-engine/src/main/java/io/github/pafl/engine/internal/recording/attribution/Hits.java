package io.github.pafl.engine.internal.recording.attribution;

import io.github.pafl.engine.internal.method.spectrum.IndexSet;
import org.jspecify.annotations.Nullable;

/**
 * Probes that were hit.
 *
 * @param mixed whether other tests may have been running at the time
 */
record Hits(IndexSet probes, boolean mixed) {
  static final Hits NONE = new Hits(IndexSet.EMPTY, false);

  Hits plus(Hits other) {
    return new Hits(probes.union(other.probes), mixed || other.mixed);
  }

  Hits without(int probe) {
    return new Hits(probes.without(IndexSet.of(probe)), mixed);
  }

  // Written out, as linking the generated pair is slow and every build needs it.
  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Hits that && mixed == that.mixed && probes.equals(that.probes);
  }

  @Override
  public int hashCode() {
    return probes.hashCode();
  }
}
