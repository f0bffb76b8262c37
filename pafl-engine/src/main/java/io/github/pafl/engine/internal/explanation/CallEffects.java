package io.github.pafl.engine.internal.explanation;

import io.github.pafl.agent.internal.journal.Site;
import io.github.pafl.engine.internal.explanation.model.RunView;
import io.github.pafl.engine.internal.method.slice.CallTree;
import io.github.pafl.engine.internal.method.slice.DependenceGraph;
import io.github.pafl.engine.internal.method.slice.FailingRun;
import io.github.pafl.engine.internal.recording.Failure;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * Finds what calls leave behind: the fields, elements and objects that they write, and that later
 * code reads.
 */
final class CallEffects {
  /** More would be too much to judge in one question. */
  private static final int SHOWN = 3;

  /** Of a call's writes, only so many are looked at, the latest first. */
  private static final int LOOKED_AT = 40;

  private final StepDescriber words;
  private final BitSet slice;
  private final Map<CallTree.Call, List<Integer>> writes = new HashMap<>();

  /**
   * Takes the last node of each call that is of interest. What a static initializer does is no
   * effect of the call that set it off.
   */
  CallEffects(
      FailingRun run,
      CallTree calls,
      BitSet slice,
      StepDescriber words,
      Map<CallTree.Call, Integer> ends,
      Predicate<CallTree.Call> isInitializer) {
    this.words = words;
    this.slice = slice;
    DependenceGraph graph = run.graph();
    int[] lastReads = new int[run.criterion() + 1 - calls.first()];
    for (int node = run.criterion(); node >= calls.first(); node--) {
      // What only passes on an object's state is no reader of its own.
      boolean carries = graph.statement(node).role() == Site.Role.STATE;
      int lastRead = lastReads[node - calls.first()];
      for (int position = 0; position < graph.operandCount(node); position++) {
        int operand = graph.operand(node, position) - calls.first();
        if (operand >= 0) {
          lastReads[operand] = Math.max(lastReads[operand], carries ? lastRead : node);
        }
      }
      for (CallTree.Call call =
              graph.statement(node).role() == Site.Role.WRITE ? calls.callOf(node) : null;
          call != null && ends.getOrDefault(call, node) < lastRead;
          call = isInitializer.test(call) ? null : call.parent) {
        if (ends.containsKey(call)) {
          List<Integer> own = writes.computeIfAbsent(call, key -> new ArrayList<>());
          if (own.size() < LOOKED_AT) {
            own.add(node);
          }
        }
      }
    }
  }

  /**
   * In the order of the run. Those that the failure depends on are preferred, and "..." stands for
   * any others.
   */
  List<String> of(CallTree.Call call) {
    Map<String, Integer> latest = new LinkedHashMap<>();
    writes.getOrDefault(call, List.of()).stream()
        .filter(words::says)
        .forEach(node -> latest.putIfAbsent(words.of(node).name(), node));
    return Stream.concat(
            latest.values().stream()
                .sorted(Comparator.comparing(node -> !slice.get(node)))
                .limit(SHOWN)
                .sorted()
                .map(node -> Failure.cut(words.of(node).sentence(), StepValues.MAX_TEXT)),
            Stream.of(RunView.Call.MORE).limit(latest.size() > SHOWN ? 1 : 0))
        .toList();
  }
}
