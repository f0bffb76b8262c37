package io.github.pafl.agent.internal.trace;

import static java.util.Objects.requireNonNull;

import io.github.pafl.agent.internal.journal.NodeLog;
import io.github.pafl.agent.internal.journal.Site;

/** Follows each element through the JDK's copies of arrays. */
final class ArrayCalls {
  private final Graph graph;

  ArrayCalls(Graph graph) {
    this.graph = graph;
  }

  /** Whether an input is followed by an offset and a length, or by a start and an end. */
  static boolean isRange(Call call, int input) {
    return input + 2 < call.inputs.length
        && call.inputs[input + 1].type == 'I'
        && call.inputs[input + 2].type == 'I';
  }

  /** The start and the end of the part of an array that a call uses. */
  static int[] rangeOf(Call call, int input, Elements elements) {
    if (!isRange(call, input)) {
      return new int[] {0, elements.length};
    }
    long from = Math.max(0, Math.min(call.inputs[input + 1].bits, elements.length));
    long to = call.inputs[input + 2].bits + (call.owner.equals("java/util/Arrays") ? 0 : from);
    return new int[] {(int) from, (int) Math.max(from, Math.min(to, elements.length))};
  }

  /** The node of the call's result, or none if it is no such copy. */
  int returned(Call call, Value result) {
    Value[] inputs = call.inputs;
    boolean copies = call.name.equals("arraycopy") && call.owner.equals("java/lang/System");
    boolean makes =
        (call.name.startsWith("copyOf") && call.owner.equals("java/util/Arrays"))
            || (call.name.equals("clone") && call.owner.startsWith("["));
    if (!copies && !makes) {
      return NodeLog.NONE;
    }
    Nodes bounds = new Nodes().add(call.through);
    for (Value input : inputs) {
      bounds.add(input.node);
    }
    Shadow source = requireNonNull(inputs[0].shadow());
    int node =
        graph.add(
            call,
            copies ? Site.Role.WRITE : Site.Role.VALUE,
            Site.Mapping.OPAQUE,
            result,
            bounds.add(source.state));
    Elements from = source.elements();
    Elements to = requireNonNull((copies ? inputs[2] : result).shadow()).elements();
    if (from != null && to != null) {
      int start = copies || call.name.equals("copyOfRange") ? (int) inputs[1].bits : 0;
      int length = copies ? (int) inputs[4].bits : Math.min(to.length, from.length - start);
      int[] writers = new int[length];
      for (int i = 0; i < length; i++) {
        int writer = from.get(start + i);
        boolean repeated = i > 0 && writer == from.get(start + i - 1);
        // A new array is reached only through its own node, but an old one needs the call in each
        // element.
        writers[i] = !copies ? writer : repeated ? writers[i - 1] : copy(call, writer, node);
      }
      for (int i = 0; i < length; i++) {
        to.set((copies ? (int) inputs[3].bits : 0) + i, writers[i]);
      }
    }
    return node;
  }

  private int copy(Call call, int writer, int bounds) {
    return writer == NodeLog.NONE
        ? bounds
        : graph.add(call, Site.Role.STATE, Site.Mapping.COPY, Value.VOID, writer, bounds);
  }
}
