package io.github.pafl.engine.internal.recording;

import io.github.pafl.engine.internal.method.spectrum.IndexSet;
import java.util.HashMap;
import java.util.Map;
import java.util.function.IntUnaryOperator;
import java.util.function.UnaryOperator;

/** Carries sets over to another numbering, each distinct set once. */
public final class Renumbering implements UnaryOperator<IndexSet> {
  /** The new number of a member that is to be left out. */
  public static final int DROP = -1;

  private final IntUnaryOperator numbers;
  private final IndexSet.Builder scratch = new IndexSet.Builder();
  private final Map<IndexSet, IndexSet> done = new HashMap<>();
  private final Map<IndexSet, IndexSet> results = new HashMap<>();

  public Renumbering(IntUnaryOperator numbers) {
    this.numbers = numbers;
  }

  @Override
  public IndexSet apply(IndexSet set) {
    return done.computeIfAbsent(set, this::renumber);
  }

  private IndexSet renumber(IndexSet set) {
    set.forEach(
        member -> {
          int number = numbers.applyAsInt(member);
          if (number != DROP) {
            scratch.add(number);
          }
        });
    return results.computeIfAbsent(scratch.build(), result -> result);
  }
}
