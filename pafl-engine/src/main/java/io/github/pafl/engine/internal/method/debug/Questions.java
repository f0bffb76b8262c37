package io.github.pafl.engine.internal.method.debug;

import static java.util.stream.Collectors.toSet;

import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Set;
import java.util.TreeMap;

/**
 * Chooses which call to ask the reader about, and weighs the answers. One step of the run is at
 * fault, and a call that has it inside probably gave a wrong result. No answer is taken as certain,
 * so a wrong one cannot lose the fault. The page's script repeats this arithmetic.
 */
public final class Questions {
  /** The chance of "wrong" for a call that has the faulty step, its line, or neither. */
  private static final double WITH_THE_STEP = 0.9;

  private static final double WITH_THE_LINE = 0.6;
  private static final double WITHOUT = 0.06;

  /** What is left of a method's answerability each time that the reader does not know. */
  private static final double AFTER_UNKNOWN = 0.4;

  /** A question that is expected to rule out less is not worth the reader's time. */
  private static final double LEAST = 0.08;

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
    double[] steps = ofSteps(answers);
    Map<Integer, Double> chances = new TreeMap<>();
    for (int step = 0; step < steps.length; step++) {
      if (steps[step] > 0) {
        chances.merge(blocks[step], steps[step], Double::sum);
      }
    }
    return chances;
  }

  /**
   * The call that best halves the chances, and that a person can judge. Empty if none is worth
   * asking.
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
    int best = -1;
    double most = LEAST;
    for (int index = 0; index < calls.size(); index++) {
      Call call = calls.get(index);
      double inside = before[call.last + 1] - before[call.first];
      double worth =
          Math.min(inside, 1 - inside) * call.answerable * ease.getOrDefault(call.method, 1.0);
      if (worth > most + 1e-9 && !asked.contains(call.kind)) {
        best = index;
        most = worth;
      }
    }
    return best < 0 ? OptionalInt.empty() : OptionalInt.of(best);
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
