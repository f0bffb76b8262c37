package io.github.pafl.engine.internal.explanation;

import io.github.pafl.agent.internal.journal.Site;
import io.github.pafl.engine.internal.explanation.model.SliceView;
import io.github.pafl.engine.internal.method.debug.RunSteps;
import io.github.pafl.engine.internal.method.slice.CallTree;
import io.github.pafl.engine.internal.method.slice.DependenceGraph;
import io.github.pafl.engine.internal.recording.Failure;
import io.github.pafl.engine.internal.recording.trace.LoadedTrace;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The values that one line used and made, in one turn of one call. */
final class StepValues {
  private static final int MOST = 8;
  static final int MAX_TEXT = 260;
  private static final Set<Site.Role> ALWAYS_SAID =
      EnumSet.of(Site.Role.BRANCH, Site.Role.THROW, Site.Role.MISMATCH, Site.Role.FAILED_CHECK);
  private static final Pattern VARIABLE = Pattern.compile("[\\p{L}_][\\p{L}\\p{N}_]*");

  private final DependenceGraph graph;
  private final LoadedTrace trace;
  private final CallTree calls;
  private final StepDescriber words;

  StepValues(DependenceGraph graph, LoadedTrace trace, CallTree calls, StepDescriber words) {
    this.graph = graph;
    this.trace = trace;
    this.calls = calls;
    this.words = words;
  }

  /** Each value in words, with its node. That of an input lies before the step. */
  List<Map.Entry<String, Integer>> of(RunSteps.Step step) {
    Map<String, Integer> values = new LinkedHashMap<>();
    for (int node = step.first(); node <= step.last(); node++) {
      Site.Role role = words.roleOf(node);
      if (calls.callOf(node) == step.call()) {
        for (int position = 0;
            role != Site.Role.READ && position < graph.operandCount(node);
            position++) {
          int input = graph.operand(node, position);
          if (input >= 0 && input < step.first()) {
            inputText(input, step).ifPresent(text -> values.putIfAbsent(text, input));
          }
        }
        if (ALWAYS_SAID.contains(role)
            || (role != Site.Role.ARGUMENT
                && words.says(node)
                && (role != Site.Role.VALUE || words.of(node).name().endsWith(")")))) {
          values.putIfAbsent(words.of(node).sentence(), node);
        }
      }
    }
    // The parts that the line read say more of an object than its text from an earlier time.
    Set<String> all = Set.copyOf(values.keySet());
    values
        .values()
        .removeIf(
            node ->
                node < step.first()
                    && !graph.hasPlainValue(node)
                    && all.stream()
                        .anyMatch(
                            text ->
                                Stream.of(".", "[")
                                    .anyMatch(
                                        sign -> text.startsWith(words.of(node).name() + sign))));
    // What a line did in the end matters most.
    return values.entrySet().stream()
        .skip(Math.max(0, values.size() - MOST))
        .map(value -> Map.entry(Failure.cut(value.getKey(), MAX_TEXT), value.getValue()))
        .toList();
  }

  /** A local variable or a call's result leaves no node where it is used. */
  private Optional<String> inputText(int input, RunSteps.Step step) {
    Site.Role role = words.roleOf(input);
    CallTree.Call maker = calls.callOf(input);
    if (role == Site.Role.RETURN
        && maker != null
        && maker.parent == step.call()
        && words.says(input)) {
      return Optional.of(
          RunCalls.nameOf(trace.site(input).code) + "(...) " + words.of(input).sentence());
    } else if (!(role == Site.Role.WRITE && maker == step.call())
        && !(role == Site.Role.ARGUMENT
            && RunCalls.argumentsOf(step.call(), graph).contains(input))) {
      return Optional.empty();
    }
    SliceView.Step made = words.of(input);
    if (!VARIABLE.matcher(made.name()).matches() || made.value().isEmpty()) {
      return Optional.empty();
    }
    // An object may have changed since its text was taken.
    String when =
        graph.hasPlainValue(input)
            ? ""
            : role == Site.Role.WRITE ? " when it was set" : " when it was passed";
    return Optional.of(made.name() + " was " + made.value() + when);
  }
}
