package io.github.pafl.agent.internal.trace;

import static java.util.Objects.requireNonNull;

import io.github.pafl.agent.internal.bytecode.Conventions;
import io.github.pafl.agent.internal.journal.NodeLog;
import io.github.pafl.agent.internal.journal.Site;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.objectweb.asm.Handle;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;

/**
 * Stands in for code that is not traced. A result depends on the state of the receiver and the
 * arguments, and on what was called back. A call that may change an object defines its state.
 */
final class Library {
  private static final int MAX_LINKS = 8;
  private static final int MAX_WRAPPERS = 3;

  private final Graph graph;
  private final Program program;
  private final StateReader state;
  private final CallbackLinkage callbacks;
  private final Assertions assertions;
  private final Containers containers;
  private final ArrayCalls arrays;
  private final Globals globals;

  Library(
      Graph graph,
      Heap heap,
      Program program,
      StateReader state,
      CallbackLinkage callbacks,
      Assertions assertions) {
    this.graph = graph;
    this.program = program;
    this.state = state;
    this.callbacks = callbacks;
    this.assertions = assertions;
    containers = new Containers(graph, heap, state);
    arrays = new ArrayCalls(graph);
    globals = new Globals(graph);
  }

  /** Applies the effects of a call that has returned, and gives the node of its result. */
  int returned(Frame frame, Call call, Value result) {
    if (call.owner.equals("java/lang/invoke/LambdaMetafactory")) {
      return created(call, requireNonNull(result.shadow()));
    }
    handOver(call);
    graph.taint.spread(call);
    Shadow made = result.shadow();
    if (made != null
        && call.name.startsWith("unmodifiable")
        && call.owner.equals("java/util/Collections")
        && made != call.inputs[0].object) {
      made.viewed = call.inputs[0].shadow();
    }
    int node = assertions.returned(frame, call, result);
    node = node != NodeLog.NONE ? node : passedThrough(call, result);
    node = node != NodeLog.NONE ? node : arrays.returned(call, result);
    node = node != NodeLog.NONE ? node : containers.returned(call, result);
    node = node != NodeLog.NONE ? node : general(call, result);
    if (Globals.isWrittenBy(call)) {
      globals.returned(call, node, inputsOf(call));
    }
    changeThroughLambdas(call);
    return node;
  }

  /** The node for an exception that came out of a call, and that the library made. */
  int threw(Frame frame, Call call, Value exception, Nodes causes) {
    graph.taint.noteInputs(call);
    int failed = assertions.threw(frame, call, exception, causes);
    if (failed != NodeLog.NONE) {
      return failed;
    }
    boolean onNull = call.hasReceiver && call.inputs[0].isNull();
    Nodes operands =
        onNull ? new Nodes().add(call.inputs[0].node) : causes.size > 0 ? causes : inputsOf(call);
    return graph.add(call, Site.Role.THROW, Site.Mapping.OPAQUE, exception, operands);
  }

  private int created(Call call, Shadow shadow) {
    Handle target = (Handle) ((InvokeDynamicInsnNode) call.instruction().node).bsmArgs[1];
    int node = graph.add(call, Site.Role.READ, Site.Mapping.OPAQUE, Value.VOID);
    callbacks.created(
        shadow, new Lambda(call.name, target, call.inputs, program.has(target.getOwner()), node));
    return node;
  }

  /** Another thread may start on a task before the call that hands it over has returned. */
  void calling(Call call) {
    globals.calling(call);
    if (call.name.equals("start") || call.owner.startsWith("java/util/concurrent/")) {
      handOver(call);
    }
  }

  private static void handOver(Call call) {
    for (Value input : call.inputs) {
      Shadow shadow = input.shadow();
      if (shadow != null && shadow.isCallable()) {
        shadow.handedTo = call;
      }
    }
    Shadow receiver = call.receiver();
    if (receiver != null && call.name.equals("start")) {
      for (Shadow task : receiver.links) {
        task.handedTo = call;
      }
    }
  }

  /**
   * A check such as {@code requireNonNull} hands back its argument, and a future its task's result.
   */
  private int passedThrough(Call call, Value result) {
    int source = NodeLog.NONE;
    int given = Conventions.handedBack(call.owner, call.name, call.inputs.length);
    if (given >= 0) {
      return graph.add(call, Site.Role.READ, Site.Mapping.COPY, result, call.inputs[given].node);
    } else if (!call.hasReceiver
        && result.object != null
        && call.inputs.length > 0
        && call.inputs[0].object == result.object
        && (call.name.startsWith("require") || call.name.startsWith("check"))
        && !call.name.contains("Else")) {
      source = call.inputs[0].node;
    } else if (isProxied(call, result)) {
      source = requireNonNull(call.callbacks).last.node;
    } else if (call.owner.startsWith("java/util/concurrent/")
        && call.owner.matches(".*(Future|Task)")
        && (call.name.equals("get") || call.name.equals("join"))) {
      source = callbacks.threadThatReturned(result);
    }
    return source == NodeLog.NONE
        ? NodeLog.NONE
        : graph.add(call, Site.Role.VALUE, Site.Mapping.COPY, result, source, call.inputs[0].node);
  }

  /**
   * Whether a framework has only passed the call on to the project's method of that name, and its
   * result back.
   */
  private static boolean isProxied(Call call, Value result) {
    Callbacks made = call.callbacks;
    return made != null
        && call.hasReceiver
        && !call.owner.startsWith("java/")
        && made.lastMethod != null
        && made.lastMethod.node.name.equals(call.name)
        && made.last.isSame(result);
  }

  private int general(Call call, Value result) {
    List<Shadow> changed = Effects.changedBy(call);
    Shadow receiver = call.receiver();
    boolean initializesProject =
        call.isConstructor() && receiver != null && receiver.traits.project;
    if (initializesProject && call.inputs.length == 1) {
      return call.inputs[0].node;
    } else if (result.type == 'V' && changed.isEmpty()) {
      return graph.add(call, Site.Role.CALL, Site.Mapping.OPAQUE, Value.VOID);
    }
    Nodes operands =
        Effects.forgetsState(call) ? new Nodes().add(call.inputs[0].node) : inputsOf(call);
    Value shown =
        result.type == 'V' && receiver != null && receiver.traits.builder ? call.inputs[0] : result;
    int node =
        graph.add(
            call,
            changed.isEmpty() ? Site.Role.VALUE : Site.Role.WRITE,
            Mappings.of(call),
            shown,
            operands);
    for (Shadow shadow : changed) {
      change(shadow, call, node);
    }
    Shadow made = result.shadow();
    if (made != null && (call.isConstructor() || !made.isCallable())) {
      link(made, call);
    }
    if (made != null && receiver != null && made != receiver) {
      if (call.name.equals("clone")) {
        made.copyFieldsOf(receiver);
      } else if (Effects.handsOutContents(call, receiver, made)) {
        // Each now holds what is written to the other.
        Set<Shadow> links = new LinkedHashSet<>(Arrays.asList(receiver.links));
        links.add(made);
        receiver.links = firstOf(links);
      }
    }
    if (initializesProject) {
      requireNonNull(receiver).state = node;
      return call.inputs[0].node;
    }
    return node;
  }

  private Nodes inputsOf(Call call) {
    Nodes nodes = new Nodes().add(call.through);
    boolean reflective = Effects.readsFields(call);
    for (int i = 0; i < call.inputs.length; i++) {
      Shadow shadow = call.inputs[i].shadow();
      if (shadow != null && shadow.elements != null && ArrayCalls.isRange(call, i)) {
        int[] range = ArrayCalls.rangeOf(call, i, shadow.elements);
        shadow.elements.read(
            range[0], range[1], graph, nodes.add(call.inputs[i].node).add(shadow.state));
      } else {
        state.read(call, call.inputs[i], reflective, nodes);
      }
    }
    nodes.add(globals.writerFor(call));
    return call.callbacks == null ? nodes : nodes.addAll(call.callbacks.results);
  }

  private void change(Shadow shadow, Call call, int node) {
    Elements elements = shadow.elements();
    if (elements != null) {
      for (int i = 0; i < call.inputs.length; i++) {
        if (call.inputs[i].object == shadow) {
          int[] range = ArrayCalls.rangeOf(call, i, elements);
          elements.fill(range[0], range[1], node);
        }
      }
    } else if (shadow.contents != null) {
      shadow.contents.shape = node;
      shadow.contents.order = node;
    } else {
      shadow.state = node;
      if (shadow.traits.stream) {
        writeThrough(shadow, node, MAX_WRAPPERS);
      }
    }
  }

  /** What is written to a stream or a view goes to all that it shares its contents with. */
  private static void writeThrough(Shadow outer, int node, int depth) {
    for (Shadow inner : outer.links) {
      if (inner.state != node && (inner.traits.stream || inner.elements() != null)) {
        inner.state = node;
        if (depth > 1) {
          writeThrough(inner, node, depth - 1);
        }
      }
    }
  }

  /** A reference such as {@code list::add} changes its receiver without running traced code. */
  private void changeThroughLambdas(Call call) {
    for (Value input : call.inputs) {
      Shadow shadow = input.shadow();
      Lambda lambda = shadow == null ? null : shadow.lambda;
      Shadow target =
          lambda == null || lambda.traced || lambda.captured.length == 0
              ? null
              : lambda.captured[0].shadow();
      if (lambda != null
          && target != null
          && !target.traits.stateless
          && !Conventions.isQuery(lambda.target.getName())) {
        int node =
            graph.add(call, Site.Role.WRITE, Site.Mapping.OPAQUE, Value.VOID, inputsOf(call));
        if (target.traits.container && target.contents == null) {
          target.contents = new Contents();
        }
        change(target, call, node);
      }
    }
  }

  /** What a library makes of other objects may go on reading them. */
  static void link(Shadow made, Call call) {
    if (made.traits.stateless || made.traits.builder || made.elements() != null) {
      return;
    }
    Set<Shadow> links = new LinkedHashSet<>();
    for (Value input : call.inputs) {
      Shadow shadow = input.shadow();
      if (shadow == made && !call.isConstructor()) {
        return;
      } else if (shadow != null && shadow != made && !shadow.traits.stateless) {
        links.add(shadow);
        links.addAll(Arrays.asList(shadow.links));
      }
    }
    if (!links.isEmpty()) {
      made.links = firstOf(links);
    }
  }

  private static Shadow[] firstOf(Set<Shadow> links) {
    return Arrays.copyOf(links.toArray(Shadow.NO_LINKS), Math.min(links.size(), MAX_LINKS));
  }
}
