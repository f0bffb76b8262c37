package io.github.pafl.engine.internal.method.debug;

import static java.util.stream.Collectors.toSet;

import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;

/**
 * Chooses which call to ask the reader about, and weighs the answers. One step of the run is at
 * fault, and a call that has it inside probably gave a wrong result. No answer is taken as certain,
 * so a wrong one cannot lose the fault. The page's script repeats this arithmetic.
 */
public final class Questions {
  /** The chance of "wrong" for a call that has the faulty step, its line, or neither. */
  private static final double WITH_THE_STEP = 0.8;

  private static final double WITH_THE_LINE = 0.2;
  private static final double WITHOUT = 0.06;

  /** What is left of a method's answerability each time that the reader does not know. */
  private static final double AFTER_UNKNOWN = 0.4;

  /** A question that is expected to rule out less is not worth the reader's time. */
  private static final double LEAST = 0.15;

  /** So many of the calls that best halve the steps are weighed by lines. */
  private static final int CANDIDATES = 30;

  /** Whether a call's result is right for its inputs. */
  public enum Answer {
    YES,
    NO,
    UNKNOWN
  }

  /**
   * A call, by the steps that it spans.
   *
   * @param method the same number for all calls of one
   * @param kind the same number for calls that read the same
   * @param answerable from 0 to 1
   */
  public record Call(int first, int last, int method, int kind, double answerable) {}

  private final List<Call> calls;
  private final int[] blocks;
  private final double[] priors;

  /** Takes each step's block, and its chance of being the faulty one. */
  public Questions(List<Call> calls, int[] blocks, double[] priors) {
    this.calls = calls;
    this.blocks = blocks;
    this.priors = priors;
  }

  /** Each block's chance after some answers, which are by the indexes of their calls. */
  public Map<Integer, Double> chances(Map<Integer, Answer> answers) {
    return byBlock(ofSteps(answers), 0, priors.length - 1);
  }

  /**
   * Moves some lines' chances by the answers. Those of this run keep their sum, and others stay.
   */
  public void weigh(Map<Integer, Double> lines, Map<Integer, Answer> answers) {
    Map<Integer, Double> before = chances(Map.of());
    Map<Integer, Double> after = chances(answers);
    Map<Integer, Double> moved = new HashMap<>();
    double sum = 0;
    for (Map.Entry<Integer, Double> line : lines.entrySet()) {
      Double prior = before.get(line.getKey());
      if (prior != null) {
        sum += line.getValue();
        moved.put(line.getKey(), line.getValue() * after.getOrDefault(line.getKey(), 0.0) / prior);
      }
    }
    double total = moved.values().stream().mapToDouble(Double::doubleValue).sum();
    double scale = total == 0 ? 1 : sum / total;
    moved.forEach((block, chance) -> lines.put(block, chance * scale));
  }

  /**
   * The call that best halves the lines' chances, and that a person can judge. Empty if none is
   * worth asking.
   */
  public OptionalInt next(Map<Integer, Answer> answers) {
    double[] steps = ofSteps(answers);
    double[] before = new double[steps.length + 1];
    for (int step = 0; step < steps.length; step++) {
      before[step + 1] = before[step] + steps[step];
    }
    Set<Integer> asked = new HashSet<>();
    Map<Integer, Double> ease = new HashMap<>();
    answers.forEach(
        (index, answer) -> {
          asked.add(calls.get(index).kind);
          ease.merge(
              calls.get(index).method,
              answer == Answer.UNKNOWN ? AFTER_UNKNOWN : 1,
              (a, b) -> a * b);
        });
    IntToDoubleFunction easeOf =
        index -> calls.get(index).answerable * ease.getOrDefault(calls.get(index).method, 1.0);
    IntToDoubleFunction bySteps =
        index -> {
          double inside = before[calls.get(index).last + 1] - before[calls.get(index).first];
          return Math.min(inside, 1 - inside) * easeOf.applyAsDouble(index);
        };
    Map<Integer, Double> lines = byBlock(steps, 0, steps.length - 1);
    int best = -1;
    double most = LEAST;
    for (int index :
        IntStream.range(0, calls.size())
            .filter(each -> !asked.contains(calls.get(each).kind))
            .boxed()
            .sorted(Comparator.comparingDouble(each -> -bySteps.applyAsDouble(each)))
            .limit(CANDIDATES)
            .sorted()
            .toList()) {
      double worth = separationBy(calls.get(index), steps, lines) * easeOf.applyAsDouble(index);
      if (worth > most + 1e-9) {
        best = index;
        most = worth;
      }
    }
    return best < 0 ? OptionalInt.empty() : OptionalInt.of(best);
  }

  /**
   * How far a true answer would move the lines' chances, on average: from 0 to a half. One of many
   * like calls moves them little.
   */
  private double separationBy(Call call, double[] steps, Map<Integer, Double> lines) {
    Map<Integer, Double> inside = byBlock(steps, call.first, call.last);
    double total = inside.values().stream().mapToDouble(Double::doubleValue).sum();
    return 2
        * inside.entrySet().stream()
            .mapToDouble(
                line ->
                    Math.max(0, line.getValue() - total * lines.getOrDefault(line.getKey(), 0.0)))
            .sum();
  }

  private Map<Integer, Double> byBlock(double[] steps, int first, int last) {
    Map<Integer, Double> chances = new TreeMap<>();
    for (int step = first; step <= last; step++) {
      if (steps[step] > 0) {
        chances.merge(blocks[step], steps[step], Double::sum);
      }
    }
    return chances;
  }

  private double[] ofSteps(Map<Integer, Answer> answers) {
    double[] chances = priors.clone();
    answers.forEach(
        (index, answer) -> {
          Call call = calls.get(index);
          Set<Integer> ran =
              Arrays.stream(blocks, call.first, call.last + 1).boxed().collect(toSet());
          for (int step = 0; answer != Answer.UNKNOWN && step < chances.length; step++) {
            double wrong =
                step >= call.first && step <= call.last
                    ? WITH_THE_STEP
                    : ran.contains(blocks[step]) ? WITH_THE_LINE : WITHOUT;
            chances[step] *= answer == Answer.NO ? wrong : 1 - wrong;
          }
        });
    double total = Arrays.stream(chances).sum();
    return Arrays.stream(chances).map(chance -> total == 0 ? 0 : chance / total).toArray();
  }
}
