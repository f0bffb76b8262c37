package io.github.pafl.agent.internal.trace;

import static java.util.Objects.requireNonNull;

import io.github.pafl.agent.internal.journal.NodeLog;
import io.github.pafl.agent.internal.journal.Site;
import java.util.Arrays;
import java.util.Deque;
import java.util.Enumeration;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.Spliterator;
import java.util.stream.BaseStream;

/** Follows each element into and out of the JDK's collections, maps, optionals and streams. */
final class Containers {
  private static final Set<String> APPENDERS = names("add addLast addElement offer offerLast");
  private static final Set<String> STORES =
      names("add addLast addElement offer offerLast addFirst offerFirst push put set setValue");
  private static final Set<String> MAP_STORES =
      names("put putIfAbsent replace setProperty merge compute computeIfAbsent computeIfPresent");
  private static final Set<String> MAP_LOOKUPS =
      names("get getOrDefault getProperty containsKey remove");
  private static final Set<String> TAKERS =
      names("remove removeFirst removeLast poll pollFirst pollLast pop take");
  private static final Set<String> REARRANGERS =
      names(
          "removeAll retainAll removeIf sort replaceAll drainTo pollFirstEntry pollLastEntry removeElement removeElementAt insertElementAt setElementAt removeAllElements removeRange load");
  private static final Set<String> COUNTERS =
      names("size isEmpty hasNext hasPrevious hasMoreElements nextIndex previousIndex");
  private static final Set<String> STEPS = names("next previous nextElement");
  private static final Set<String> VIEWS =
      names(
          "keySet values entrySet subList headMap tailMap subMap headSet tailSet subSet descendingMap descendingSet descendingKeySet navigableKeySet reversed");

  private final Graph graph;
  private final StateReader state;
  private final Copies copies;

  Containers(Graph graph, Heap heap, StateReader state) {
    this.graph = graph;
    this.state = state;
    copies = new Copies(graph, heap, state);
  }

  /** The node of the call's result, or none if it is to be treated like any other call. */
  int returned(Call call, Value result) {
    Shadow receiver = call.receiver();
    Shadow made = result.shadow();
    if (receiver != null
        && receiver.contents == null
        && receiver.traits.container
        && !call.isConstructor()) {
      receiver.contents = new Contents();
    }
    if (receiver != null && receiver.contents != null && !call.isConstructor()) {
      int node = onContainer(call, receiver, receiver.contents, result);
      if (node != NodeLog.NONE) {
        return node;
      }
    }
    if (made == null || made.contents != null || !call.owner.startsWith("java/util/")) {
      return NodeLog.NONE;
    }
    Shadow first = call.inputs.length == 0 ? null : call.inputs[0].shadow();
    if (call.owner.equals("java/util/Collections")
        && first != null
        && first.traits.container
        && call.inputs.length == 1
        && !call.name.startsWith("singleton")
        && made.traits.container) {
      first.contents = first.contents == null ? new Contents() : first.contents;
      return view(call, first.contents, result);
    }
    boolean holds = made.traits.container || made.object() instanceof BaseStream;
    return holds && (call.isConstructor() || !made.traits.project)
        ? copies.made(call, made, result)
        : NodeLog.NONE;
  }

  private int onContainer(Call call, Shadow receiver, Contents contents, Value result) {
    Object object = receiver.object();
    String name = call.name;
    if (object instanceof Map
        && call.argumentCount() > 0
        && (MAP_STORES.contains(name) || MAP_LOOKUPS.contains(name))) {
      return onMap(call, contents, result);
    } else if (isView(call, receiver, result)) {
      return view(call, contents, result);
    } else if (object instanceof BaseStream || object instanceof Optional) {
      return object instanceof Optional ? element(call, contents, result) : NodeLog.NONE;
    } else if (STORES.contains(name) && call.argumentCount() > 0) {
      return store(call, contents, result, object instanceof List || object instanceof Deque);
    } else if (name.equals("addAll") || name.equals("putAll")) {
      return copies.addAll(call, contents, result);
    } else if (name.equals("toArray")) {
      return copies.toArray(call, contents, result);
    } else if (name.equals("clear")) {
      int node = change(call, result, selectors(call));
      if (receiver.view) {
        contents.shape = graph.join(node, contents.shape);
        contents.order = contents.shape;
      } else {
        contents.clear(node);
      }
      return node;
    } else if (COUNTERS.contains(name)) {
      return graph.add(
          call,
          Site.Role.VALUE,
          Site.Mapping.MANY_TO_ONE,
          result,
          selectors(call)
              .add(contents.shape)
              .add(receiver.state)
              .add(StateReader.missedChance(call, receiver)));
    } else if (TAKERS.contains(name) || REARRANGERS.contains(name)) {
      return rearrange(call, contents, result);
    } else if (STEPS.contains(name)) {
      receiver.state = change(call, Value.VOID, selectors(call).add(receiver.state));
    }
    int node = element(call, contents, result);
    Shadow made = result.shadow();
    boolean isEntry = made != null && made.object() instanceof Map.Entry && !made.traits.project;
    return node == NodeLog.NONE && isEntry ? view(call, contents, result) : node;
  }

  private static boolean isView(Call call, Shadow receiver, Value result) {
    Shadow made = result.shadow();
    if (made == null
        || made.traits.project
        || requireNonNull(receiver.contents).writerOf(made) != NodeLog.NONE) {
      return false;
    }
    Object object = made.object();
    return VIEWS.contains(call.name)
        || object instanceof Iterator
        || object instanceof Enumeration
        || object instanceof BaseStream
        || object instanceof Spliterator;
  }

  private int view(Call call, Contents contents, Value result) {
    Shadow made = requireNonNull(result.shadow());
    Shadow receiver = call.receiver();
    made.contents = contents;
    made.view = true;
    made.lent = receiver == null ? NodeLog.NONE : receiver.lent;
    if (made.object() instanceof BaseStream) {
      Library.link(made, call); // Its lambdas run later, perhaps in other threads.
    }
    return graph.add(
        call,
        Site.Role.READ,
        Site.Mapping.OPAQUE,
        result,
        selectors(call).add(receiver == null ? NodeLog.NONE : receiver.state));
  }

  /** A node for a result that is one of the elements, or none. */
  private int element(Call call, Contents contents, Value result) {
    int writer = result.type != 'L' ? NodeLog.NONE : contents.writerOf(result.object);
    Shadow receiver = requireNonNull(call.receiver());
    if (writer == NodeLog.NONE || (call.callbacks != null && call.callbacks.results.size > 0)) {
      return NodeLog.NONE;
    }
    // Which element is the last, or the least, depends on all that came later too.
    boolean positional =
        receiver.object() instanceof List ? !call.name.contains("Last") : receiver.view;
    Nodes operands =
        Nodes.startingWith(writer).addAll(selectors(call)).add(receiver.state).add(contents.order);
    return graph.add(
        call,
        Site.Role.READ,
        Site.Mapping.COPY,
        result,
        operands
            .add(positional ? NodeLog.NONE : contents.shape)
            .add(StateReader.missedChance(call, receiver)));
  }

  private int store(Call call, Contents contents, Value result, boolean sequence) {
    Value element = call.argument(call.argumentCount() - 1);
    Nodes place = new Nodes().add(call.through).add(contents.shape);
    for (int i = 0; i < call.inputs.length - (sequence ? 1 : 0); i++) {
      place.add(call.inputs[i].node);
    }
    int replaced = call.name.startsWith("set") ? element(call, contents, result) : NodeLog.NONE;
    contents.shape = change(call, Value.VOID, withCallbacks(call, place));
    if (!APPENDERS.contains(call.name) || call.argumentCount() > 1) {
      contents.order = call.name.equals("set") ? contents.order : contents.shape;
    }
    if (replaced != NodeLog.NONE) {
      contents.remove(result.object);
    }
    int written =
        graph.add(call, Site.Role.WRITE, Site.Mapping.COPY, element, element.node, contents.shape);
    contents.add(element.object, written, graph);
    return replaced != NodeLog.NONE ? replaced : contents.shape;
  }

  private int rearrange(Call call, Contents contents, Value result) {
    int taken = TAKERS.contains(call.name) ? element(call, contents, result) : NodeLog.NONE;
    Nodes causes =
        selectors(call)
            .add(contents.shape)
            .add(contents.order)
            .add(requireNonNull(call.receiver()).state);
    if (taken != NodeLog.NONE) {
      contents.remove(result.object);
    } else if (call.argumentCount() > 0) {
      for (Value input : call.inputs) {
        state.read(call, input, false, causes);
      }
    }
    contents.shape = change(call, taken == NodeLog.NONE ? result : Value.VOID, causes);
    contents.order = contents.shape;
    return taken != NodeLog.NONE ? taken : contents.shape;
  }

  private int onMap(Call call, Contents contents, Value result) {
    Value key = call.argument(0);
    Value entry = contents.entryOf(key);
    Nodes selectors =
        selectors(call).add(StateReader.missedChance(call, requireNonNull(call.receiver())));
    boolean computes = call.name.startsWith("compute") || call.name.equals("merge");
    int found;
    if (entry != null && entry.isSame(result) && (!computes || call.callbacks == null)) {
      found =
          graph.add(
              call,
              Site.Role.READ,
              Site.Mapping.COPY,
              result,
              Nodes.startingWith(entry.node).addAll(selectors));
    } else {
      // An absent key depends on all the keys, and a key of the project's on its own equals().
      int writer =
          result.object == null || computes ? NodeLog.NONE : contents.writerOf(result.object);
      boolean foreign = writer == NodeLog.NONE && result.object != null;
      selectors
          .add(contents.shape)
          .add(writer)
          .add(foreign ? contents.unseen : NodeLog.NONE)
          .add(computes && entry != null ? entry.node : NodeLog.NONE);
      found = graph.add(call, Site.Role.VALUE, Site.Mapping.OPAQUE, result, selectors);
    }
    Nodes causes =
        withCallbacks(call, new Nodes().add(call.through).add(call.inputs[0].node).add(key.node));
    if (call.name.equals("remove")) {
      contents.shape = change(call, Value.VOID, causes.add(contents.shape));
      contents.removeKey(key);
    } else if (MAP_STORES.contains(call.name)
        && !(call.name.equals("putIfAbsent") && result.object != null)) {
      Value value = computes ? result.from(found) : call.argument(call.argumentCount() - 1);
      int written =
          graph.add(
              call,
              Site.Role.WRITE,
              Site.Mapping.COPY,
              value,
              Nodes.startingWith(value.node).addAll(causes));
      contents.shape =
          entry != null ? contents.shape : change(call, Value.VOID, causes.add(contents.shape));
      contents.put(key.from(contents.shape), value.from(written), graph);
    }
    return found;
  }

  private int change(Call call, Value shown, Nodes causes) {
    return graph.add(call, Site.Role.STATE, Site.Mapping.OPAQUE, shown, causes);
  }

  /** The inputs themselves, without their state. */
  private static Nodes selectors(Call call) {
    Nodes nodes = new Nodes().add(call.through);
    for (Value input : call.inputs) {
      nodes.add(input.node);
    }
    return withCallbacks(call, nodes);
  }

  private static Nodes withCallbacks(Call call, Nodes nodes) {
    return call.callbacks == null ? nodes : nodes.addAll(call.callbacks.results);
  }

  private static Set<String> names(String names) {
    return new HashSet<>(Arrays.asList(names.split(" ")));
  }
}
