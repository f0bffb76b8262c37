package io.github.pafl.agent.internal.trace;

import io.github.pafl.agent.internal.journal.NodeLog;
import io.github.pafl.agent.internal.journal.Site;
import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;
import java.util.WeakHashMap;

/**
 * A mock keeps its arguments and not copies of them. This notices when one has been changed between
 * the call and the test's look at it.
 */
final class KeptArguments {
  /** Of each method of a mock, the arguments of the latest calls are kept. */
  private static final int MAX_KEPT = 8;

  private static final class Kept {
    final Call call;

    /** The argument, from a node that shows it as it was at the call. */
    final Value value;

    Kept(Call call, Value value) {
      this.call = call;
      this.value = value;
    }
  }

  private final Graph graph;
  private final StateReader state;
  private final Map<Shadow, Map<String, Deque<Kept>>> byMock = new WeakHashMap<>();

  KeptArguments(Graph graph, StateReader state) {
    this.graph = graph;
    this.state = state;
  }

  void keep(Shadow mock, Call call) {
    for (int input = 1; input < call.inputs.length; input++) {
      Value argument = call.inputs[input];
      Shadow object = argument.shadow();
      if (object != null && !object.traits.stateless && !object.traits.mock) {
        int site =
            graph.site(call, Site.Role.READ, Site.Mapping.COPY, 'L', input, call.labelOf(input));
        int node = graph.add(site, call.control(), argument, Nodes.startingWith(argument.node));
        Deque<Kept> kept =
            byMock
                .computeIfAbsent(mock, key -> new HashMap<>())
                .computeIfAbsent(call.name, key -> new ArrayDeque<>());
        kept.add(new Kept(call, argument.from(node)));
        if (kept.size() > MAX_KEPT) {
          kept.remove();
        }
      }
    }
  }

  /** A node for each argument of a mock's method that has been written since its call. */
  Nodes altered(Shadow mock, String method, Call look) {
    Nodes altered = new Nodes();
    for (Kept kept :
        byMock
            .getOrDefault(mock, Collections.emptyMap())
            .getOrDefault(method, new ArrayDeque<>())) {
      Nodes writers = state.read(kept.call, kept.value, true, new Nodes());
      Nodes operands = Nodes.startingWith(kept.value.node);
      for (int i = 0; i < writers.size; i++) {
        operands.add(writers.items[i] > kept.value.node ? writers.items[i] : NodeLog.NONE);
      }
      if (operands.size > 1) {
        altered.add(graph.add(look, Site.Role.ALTERED, Site.Mapping.OPAQUE, kept.value, operands));
      }
    }
    return altered;
  }
}
