package io.github.pafl.maven.internal.recording;

import io.github.pafl.engine.internal.spectrum.BlockSet;
import java.util.HashMap;
import java.util.Map;
import java.util.function.IntUnaryOperator;
import java.util.function.UnaryOperator;

/** Carries sets over to another numbering, each distinct set once. */
public final class Renumbering implements UnaryOperator<BlockSet> {
  /** The new number of a member that is to be left out. */
  public static final int DROP = -1;

  private final IntUnaryOperator numbers;
  private final BlockSet.Builder scratch = new BlockSet.Builder();
  private final Map<BlockSet, BlockSet> done = new HashMap<>();
  private final Map<BlockSet, BlockSet> results = new HashMap<>();

  public Renumbering(IntUnaryOperator numbers) {
    this.numbers = numbers;
  }

  @Override
  public BlockSet apply(BlockSet set) {
    return done.computeIfAbsent(set, this::renumber);
  }

  private BlockSet renumber(BlockSet set) {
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
