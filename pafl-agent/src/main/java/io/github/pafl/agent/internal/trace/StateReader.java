package io.github.pafl.agent.internal.trace;

import io.github.pafl.agent.internal.journal.NodeLog;
import java.util.ArrayDeque;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Finds the nodes that wrote the state that library code can read through a reference. */
final class StateReader {
  /** The most objects that one read looks into. */
  private static final int MAX_OBJECTS = 512;

  private final Graph graph;
  private final Heap heap;
  private final ArrayDeque<Shadow> waiting = new ArrayDeque<>();
  private int search;

  StateReader(Graph graph, Heap heap) {
    this.graph = graph;
    this.heap = heap;
  }

  /**
   * Adds the value's own node, and those of its state.
   *
   * @param fields whether the reader may use reflection. If not, it gets at the project's objects
   *     only by calling them back.
   */
  Nodes read(Execution reader, Value value, boolean fields, Nodes nodes) {
    nodes.add(value.node);
    Shadow root = value.shadow();
    if (root != null) {
      start(root);
      for (int left = MAX_OBJECTS; left > 0 && !waiting.isEmpty(); left--) {
        visit(waiting.remove(), fields, nodes);
      }
      nodes.add(missedChance(reader, root));
    }
    return nodes;
  }

  /** Where main code could have changed an object before a test read it. */
  static int missedChance(Execution reader, Shadow shadow) {
    return reader.method().owner.main ? NodeLog.NONE : shadow.lent;
  }

  /** Notes that main code had an object, and so the nearest of those that it leads to. */
  void lend(Shadow root, int path, int limit) {
    start(root);
    for (int left = limit; left > 0 && !waiting.isEmpty(); left--) {
      Shadow shadow = waiting.remove();
      shadow.lent = path;
      meetParts(shadow, true);
    }
  }

  /** Visits the value, or its elements, if main code made calls of it that it did not run. */
  void forEachMock(Value value, Consumer<Shadow> action) {
    Shadow root = value.shadow();
    Object object = root == null ? null : root.object();
    for (Object each :
        object instanceof Object[] ? (Object[]) object : new @Nullable Object[] {object}) {
      Shadow shadow = heap.find(each);
      if (shadow != null && shadow.invocations != null) {
        action.accept(shadow);
      }
    }
  }

  private void start(Shadow root) {
    search++;
    waiting.clear();
    meet(root);
  }

  private void visit(Shadow shadow, boolean fields, Nodes nodes) {
    nodes.add(shadow.state);
    if (shadow.elements != null) {
      shadow.elements.read(0, shadow.elements.length, graph, nodes);
    }
    if (shadow.contents != null) {
      shadow.contents.read(graph, nodes);
      shadow.contents.forEachShadow(MAX_OBJECTS, this::meet);
    }
    Object array = shadow.object();
    if (array instanceof Object[]) {
      Object[] elements = (Object[]) array;
      for (int i = 0; i < Math.min(elements.length, MAX_OBJECTS); i++) {
        meet(elements[i] instanceof String ? null : heap.find(elements[i]));
      }
    }
    for (int i = 0; fields && i < shadow.fieldCount(); i++) {
      nodes.add(shadow.fieldValue(i).node);
    }
    Lambda lambda = shadow.lambda;
    if (lambda != null && !lambda.traced) {
      for (Value captured : lambda.captured) {
        nodes.add(captured.node);
        meet(captured.shadow());
      }
    }
    meetParts(shadow, fields);
  }

  private void meetParts(Shadow shadow, boolean fields) {
    for (Shadow link : shadow.links) {
      meet(link);
    }
    for (int i = 0; fields && i < shadow.fieldCount(); i++) {
      meet(shadow.fieldValue(i).shadow());
    }
    if (fields && shadow.lambda != null) {
      for (Value captured : shadow.lambda.captured) {
        meet(captured.shadow());
      }
    }
  }

  private void meet(@Nullable Shadow shadow) {
    if (shadow != null && shadow.visit != search) {
      shadow.visit = search;
      waiting.add(shadow);
    }
  }
}
