package io.github.pafl.agent.internal.trace;

import static java.util.Objects.requireNonNull;

import io.github.pafl.agent.internal.journal.NodeLog;
import io.github.pafl.agent.internal.journal.Site;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.stream.BaseStream;

/** Carries elements from collections, arrays and callbacks into another collection or array. */
final class Copies {
  private final Graph graph;
  private final Heap heap;
  private final StateReader state;

  Copies(Graph graph, Heap heap, StateReader state) {
    this.graph = graph;
    this.heap = heap;
    this.state = state;
  }

  /** A constructor, a factory or a collector has made a container. Gives its reference's node. */
  int made(Call call, Shadow made, Value result) {
    if (made.traits.project && !call.isConstructor()) {
      return NodeLog.NONE;
    }
    Contents contents = new Contents();
    int node =
        fill(
            call,
            contents,
            result,
            made.object() instanceof List || made.object() instanceof BaseStream,
            call.isConstructor() ? 1 : 0);
    // The JDK's empty containers are shared, and never hold anything.
    made.contents = call.inputs.length == 0 ? null : contents;
    return made.traits.project ? call.inputs[0].node : node;
  }

  int addAll(Call call, Contents contents, Value result) {
    Contents added = new Contents();
    int node =
        fill(call, added, result, requireNonNull(call.receiver()).object() instanceof List, 1);
    contents.addAll(added, graph);
    contents.shape = graph.join(new Nodes().add(contents.shape).add(added.shape).add(node));
    contents.order =
        graph.join(new Nodes().add(contents.shape).add(contents.order).add(added.order));
    contents.unseen = graph.join(contents.unseen, added.unseen);
    return contents.shape;
  }

  int toArray(Call call, Contents contents, Value result) {
    Shadow array = requireNonNull(result.shadow());
    Elements elements = array.elements();
    Object actual = array.object();
    if (elements == null || !(actual instanceof Object[]) || call.callbacks != null) {
      return NodeLog.NONE;
    }
    Nodes shape =
        new Nodes()
            .add(call.through)
            .add(call.inputs[0].node)
            .add(contents.shape)
            .add(contents.order);
    int node = graph.add(call, Site.Role.VALUE, Site.Mapping.OPAQUE, result, shape);
    for (int i = 0; i < elements.length; i++) {
      int writer = contents.writerOf(heap.standIn(((Object[]) actual)[i]));
      elements.set(i, writer != NodeLog.NONE ? writer : graph.join(node, contents.unseen));
    }
    return node;
  }

  /**
   * Takes in the elements of a call's inputs and callbacks, and gives a node that depends on none.
   *
   * @param sequence whether the number of elements is independent of their values
   */
  private int fill(Call call, Contents contents, Value result, boolean sequence, int firstSource) {
    Nodes references = new Nodes().add(call.through);
    Nodes all = new Nodes();
    boolean varargs = !call.hasReceiver;
    boolean streamed = false;
    for (int i = 0; i < call.inputs.length; i++) {
      Value input = call.inputs[i];
      Shadow shadow = input.shadow();
      if (i >= firstSource) {
        state.read(call, input, false, all);
      }
      if (varargs && call.typeOf(i).equals("Ljava/lang/Object;")) {
        contents.add(
            input.object,
            graph.add(call, Site.Role.WRITE, Site.Mapping.COPY, input, input.node),
            graph);
        continue;
      }
      references.add(input.node);
      if (i >= firstSource && shadow != null && shadow.contents != null) {
        contents.addAll(shadow.contents, graph);
        references.add(shadow.contents.shape).add(shadow.contents.order);
        streamed |= !(shadow.object() instanceof Collection || shadow.object() instanceof Map);
      } else if (shadow != null && shadow.elements != null) {
        addElements(shadow, shadow.elements, contents);
      }
    }
    Callbacks callbacks = call.callbacks;
    if (callbacks != null) {
      contents.addAll(callbacks.produced, graph);
      references.addAll(callbacks.decisions);
      all.addAll(callbacks.results);
    }
    int node = graph.add(call, Site.Role.VALUE, Site.Mapping.OPAQUE, result, references);
    contents.unseen = graph.join(all);
    contents.shape = sequence && !streamed ? NodeLog.NONE : contents.unseen;
    return node;
  }

  private void addElements(Shadow array, Elements elements, Contents contents) {
    Object actual = array.object();
    for (int i = 0; actual instanceof Object[] && i < elements.length; i++) {
      int writer = Math.max(elements.get(i), array.state);
      if (writer != NodeLog.NONE) {
        contents.add(heap.standIn(((Object[]) actual)[i]), writer, graph);
      }
    }
  }
}
