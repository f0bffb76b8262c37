package io.github.pafl.engine;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;

/** A small random spectrum, as plain lists that a test can reorder and compute on by itself. */
record RandomRuns(List<Run> runs, int blocks) {
  record Run(List<Integer> ran, boolean failed) {}

  static RandomRuns of(long seed) {
    Random random = new Random(seed);
    int blocks = 2 + random.nextInt(7);
    List<Run> runs = new ArrayList<>();
    for (int left = 1 + random.nextInt(14); left > 0; left--) {
      List<Integer> ran =
          IntStream.range(0, blocks).filter(b -> random.nextInt(5) < 2).boxed().toList();
      runs.add(new Run(ran, random.nextInt(5) < 2));
    }
    return new RandomRuns(runs, blocks);
  }

  Spectrum<Integer> spectrum() {
    Spectrum.Builder<Integer> builder = Spectrum.builder();
    for (Run run : runs) {
      if (run.failed()) {
        builder.failed(run.ran());
      } else {
        builder.passed(run.ran());
      }
    }
    return builder.build();
  }

  /** The same runs in another order, each with its blocks in another order, and so renumbered. */
  RandomRuns shuffled(Random random) {
    List<Run> shuffled = new ArrayList<>();
    for (Run run : runs) {
      List<Integer> ran = new ArrayList<>(run.ran());
      Collections.shuffle(ran, random);
      shuffled.add(new Run(ran, run.failed()));
    }
    Collections.shuffle(shuffled, random);
    return new RandomRuns(shuffled, blocks);
  }
}
