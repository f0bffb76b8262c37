package io.github.pafl.agent.internal.trace;

import static java.util.Objects.requireNonNull;

import io.github.pafl.agent.internal.journal.NodeLog;
import java.util.Arrays;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.Iterator;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * What a library's collection or map holds, shared with its views, iterators and streams. An
 * element that comes out is known by its identity, so its place in the collection need not be
 * followed.
 */
final class Contents {
  private static final class Cell {
    int node;
    int copies;
  }

  /** The calls that decided how many elements there are, and a set's or a map's keys. */
  int shape;

  /** The calls that moved or removed elements, and so decided which of them is where. */
  int order;

  /** The calls that brought in elements that traced code has not seen. */
  int unseen;

  private final IdentityHashMap<@Nullable Object, Cell> cells = new IdentityHashMap<>(4);

  /** Of a map: each value by its key, which is a shadow or is safe to hash. */
  private final Map<@Nullable Object, Value> entries = new HashMap<>();

  private final Summary summary = new Summary();

  /** The node that put an object in, or all of them if several did. */
  int writerOf(@Nullable Object element) {
    Cell cell = cells.get(element);
    return cell == null ? NodeLog.NONE : cell.node;
  }

  @Nullable Value entryOf(Value key) {
    return entries.get(key.object);
  }

  void add(@Nullable Object element, int node, Graph graph) {
    Cell cell = cells.get(element);
    if (cell == null) {
      cell = new Cell();
      cells.put(element, cell);
    }
    cell.node = graph.join(node, cell.node);
    cell.copies++;
    summary.changed(cell.node, cells.size());
  }

  void put(Value key, Value value, Graph graph) {
    Value old = entries.put(key.object, value);
    if (old == null) {
      add(key.object, key.node, graph);
    } else {
      remove(old.object);
    }
    add(value.object, value.node, graph);
  }

  void removeKey(Value key) {
    Value old = entries.remove(key.object);
    if (old != null) {
      remove(old.object);
      remove(key.object);
    }
  }

  void remove(@Nullable Object element) {
    Cell cell = cells.get(element);
    if (cell != null && --cell.copies == 0) {
      cells.remove(element);
    }
  }

  void addAll(Contents other, Graph graph) {
    if (other == this) {
      return;
    }
    for (Map.Entry<@Nullable Object, Cell> entry : other.cells.entrySet()) {
      add(entry.getKey(), entry.getValue().node, graph);
      requireNonNull(cells.get(entry.getKey())).copies += entry.getValue().copies - 1;
    }
    entries.putAll(other.entries);
  }

  void clear(int node) {
    cells.clear();
    entries.clear();
    summary.forget();
    shape = node;
    order = NodeLog.NONE;
    unseen = NodeLog.NONE;
  }

  /** Adds the writers of everything. */
  void read(Graph graph, Nodes nodes) {
    nodes.add(shape).add(order).add(unseen);
    if (cells.size() > Summary.EXACT_SIZE) {
      nodes.add(summary.read(graph, this::list));
    } else {
      list(nodes);
    }
  }

  /** The elements that may have state of their own. */
  void forEachShadow(int limit, Consumer<Shadow> action) {
    Iterator<@Nullable Object> elements = cells.keySet().iterator();
    for (int left = limit; left > 0 && elements.hasNext(); left--) {
      Object element = elements.next();
      if (element instanceof Shadow) {
        action.accept((Shadow) element);
      }
    }
  }

  private void list(Nodes nodes) {
    int first = nodes.size;
    for (Cell cell : cells.values()) {
      nodes.add(cell.node);
    }
    Arrays.sort(nodes.items, first, nodes.size); // The order of identity hashes is chance.
  }
}
