package io.github.pafl.engine.internal.investigation.mutation;

import com.sun.source.tree.Tree;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BinaryOperator;
import java.util.stream.Stream;

/** Collects the mutants of one target, each once. */
final class Mutants {
  private final ParsedSource source;
  private final Target target;
  private final Map<String, Mutant> byResult = new LinkedHashMap<>();

  Mutants(ParsedSource source, Target target) {
    this.source = source;
    this.target = target;
  }

  /** Takes what could stand in a tree's place, the likeliest first. */
  void replace(Operator operator, Tree tree, Stream<String> texts) {
    replace(operator, source.start(tree), source.end(tree), texts);
  }

  void replace(Operator operator, int start, int end, Stream<String> texts) {
    if (start < target.start() || end > target.end() || end < start) {
      return; // The compiler has made the tree up.
    }
    int place = 0;
    for (String text : texts.toList()) {
      Mutant mutant =
          new Mutant(
              target, operator, start, end, text, operator.naturalness / (1 + place++ / 4.0));
      if (!text.equals(source.text().substring(start, end))) {
        byResult.merge(
            mutant.targetIn(source.text()),
            mutant,
            BinaryOperator.maxBy(Comparator.comparingDouble(Mutant::promise)));
      }
    }
  }

  /** At most so many, the most promising first. */
  List<Mutant> best(int most) {
    return byResult.values().stream()
        .sorted(Comparator.comparingDouble(mutant -> -mutant.promise()))
        .limit(most)
        .toList();
  }
}
