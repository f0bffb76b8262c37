package io.github.pafl.agent.internal.trace;

import static java.util.Objects.requireNonNull;

import io.github.pafl.agent.internal.journal.NodeLog;
import io.github.pafl.agent.internal.journal.Site;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.MethodNode;

/**
 * Carries values into and out of methods that a library calls, in this thread or another. Where a
 * parameter is an object that the library is known to have, it comes from where the library got it.
 */
final class CallbackLinkage {
  private static final int RECENT_LAMBDAS = 256;
  private static final int RECENT_RESULTS = 64;

  private final Graph graph;

  private final StateReader state;

  /** A lambda's method is not told which lambda it runs for, so its captured values must tell. */
  private final Map<String, ArrayDeque<Shadow>> lambdasByTarget = new HashMap<>();

  private final ArrayDeque<Value> resultsOfThreads = new ArrayDeque<>();
  private final ArrayDeque<Value> resultsOfCoroutines = new ArrayDeque<>();

  CallbackLinkage(Graph graph, StateReader state) {
    this.graph = graph;

    this.state = state;
  }

  void created(Shadow shadow, Lambda lambda) {
    shadow.lambda = lambda;
    ArrayDeque<Shadow> recent =
        lambdasByTarget.computeIfAbsent(
            lambda.target.getName() + lambda.target.getDesc(), key -> new ArrayDeque<>());
    if (recent.peekFirst() != shadow) {
      recent.addFirst(shadow);
    }
    if (recent.size() > RECENT_LAMBDAS) {
      recent.removeLast();
    }
  }

  /** The node that lately returned the value at the bottom of a thread's stack, if any did. */
  int threadThatReturned(Value value) {
    return sourceAmong(resultsOfThreads, value);
  }

  private static void remember(Value result, ArrayDeque<Value> recent) {
    recent.addFirst(result);
    if (recent.size() > RECENT_RESULTS) {
      recent.removeLast();
    }
  }

  private static int sourceAmong(ArrayDeque<Value> recent, Value value) {
    for (Value result : recent) {
      if (result.isSame(value)) {
        return result.node;
      }
    }
    return NodeLog.NONE;
  }

  /**
   * Binds a frame's parameters.
   *
   * @param pending the call of a library that this thread is in, if any
   */
  void enter(Frame frame, @Nullable Call pending) {
    Value[] parameters = frame.parameters;
    int resumedWith =
        frame.method().takesCoroutineState() && parameters.length == 2
            ? sourceAmong(resultsOfCoroutines, parameters[1])
            : NodeLog.NONE;
    if (resumedWith != NodeLog.NONE) {
      // It goes on because another has ended, whichever call its thread is in.
      parameters[1] = parameters[1].from(resumedWith);
      frame.caller = pending;
      return;
    }
    int skipped = frame.method().isConstructor() ? 1 : 0;
    Shadow function = lambdaOf(frame, skipped, pending);
    Lambda lambda = function == null ? null : function.lambda;
    Shadow called =
        function != null || frame.method().isStatic() ? function : parameters[0].shadow();
    Call call = pending != null || called == null ? pending : called.handedTo;
    frame.caller = call;
    frame.calledBack = called;
    Nodes causes = new Nodes().add(lambda == null ? NodeLog.NONE : lambda.node);
    if (call != null) {
      causes.add(nodeOf(call));
      Value last = call.callbacks().last;
      // What follows a filter runs because of it. The filter's own next turn does not.
      causes.add(
          last.type == 'Z' && call.callbacks().lastMethod != frame.method()
              ? last.node
              : NodeLog.NONE);
    }
    frame.controls.entry = graph.join(causes);
    for (int i = skipped; i < parameters.length; i++) {
      if (lambda != null && i - skipped < lambda.captured.length) {
        parameters[i] = parameters[i].from(lambda.captured[i - skipped].node);
      } else if (call != null && frame.method().takesCoroutineState()) {
        parameters[i] = parameters[i].from(graph.join(sourceOf(parameters[i], call)));
      } else if (call != null) {
        int site =
            graph.site(
                call,
                Site.Role.ARGUMENT,
                Site.Mapping.COPY,
                parameters[i].type,
                i + 256 * (frame.body.parameterNames[i].hashCode() & 0x1FF),
                frame.body.parameterNames[i]);
        parameters[i] =
            parameters[i].from(
                graph.add(site, call.control(), parameters[i], sourceOf(parameters[i], call)));
      }
    }
    if (skipped > 0) {
      parameters[0] = parameters[0].from(frame.controls.entry);
    }
  }

  void returned(Frame frame, Value result) {
    Call call = frame.caller;
    if (result.type == 'V' || result.node == NodeLog.NONE) {
      return;
    }
    Shadow returned = result.shadow();
    // Unit and the mark of a suspension are the same object every time, and tell of no source.
    if (frame.method().takesCoroutineState()
        && (returned == null || !returned.traits.meansNothing)) {
      remember(result, resultsOfCoroutines);
    }
    if (frame.parent == null && frame.calledBack != null && frame.calledBack.handedTo != null) {
      // The library may hand the result to any later call, through whatever it made of the lambda.
      frame.calledBack.state =
          graph.join(state.read(frame, result, false, new Nodes()).add(frame.calledBack.state));
      remember(result, resultsOfThreads);
    } else if (call != null) {
      Callbacks callbacks = call.callbacks();
      boolean words =
          result.object instanceof String
              && (frame.method().node.name.equals("toString")
                  || frame.parameters.length == capturedBy(frame));
      state.read(
          frame,
          result,
          false,
          words && Assertions.isAssertion(call) ? callbacks.words : callbacks.results);
      if (result.type == 'L') {
        callbacks.produced.add(result.object, result.node, graph);
      } else {
        callbacks.decisions.add(result.node);
      }
      callbacks.last = result;
      callbacks.lastMethod = frame.method();
    }
  }

  private static int capturedBy(Frame frame) {
    Lambda lambda = frame.calledBackLambda();
    return lambda == null ? -1 : lambda.captured.length;
  }

  private int nodeOf(Call call) {
    if (call.node == NodeLog.NONE) {
      Nodes operands = new Nodes().add(call.through);
      Shadow receiver = call.receiver();
      if (receiver != null) {
        operands.add(call.inputs[0].node);
      }
      call.node = graph.add(call, Site.Role.CALL, Site.Mapping.OPAQUE, Value.VOID, operands);
    }
    return call.node;
  }

  private @Nullable Shadow lambdaOf(Frame frame, int skipped, @Nullable Call pending) {
    MethodNode method = frame.method().node;
    ArrayDeque<Shadow> recent = lambdasByTarget.get(method.name + method.desc);
    if (recent == null) {
      return null;
    }
    boolean synthetic = (method.access & Opcodes.ACC_SYNTHETIC) != 0;
    List<Value> given = pending == null ? Collections.emptyList() : Arrays.asList(pending.inputs);
    for (Shadow candidate : recent) {
      Lambda lambda = requireNonNull(candidate.lambda);
      boolean fits =
          (synthetic || frame.method().isStatic() || skipped > 0)
              ? lambda.target.getOwner().equals(frame.method().owner.node.name)
              : candidate.handedTo != null
                  || given.stream().anyMatch(input -> input.object == candidate);
      for (int i = 0; fits && i < lambda.captured.length; i++) {
        fits =
            i + skipped < frame.parameters.length
                && lambda.captured[i].isSame(frame.parameters[i + skipped]);
      }
      if (fits) {
        return candidate;
      }
    }
    return null;
  }

  /** The node from which the library has a value, and then those that chose it. */
  private Nodes sourceOf(Value value, Call call) {
    Callbacks callbacks = call.callbacks();
    if (callbacks.last.type != 'V' && callbacks.last.isSame(value)) {
      return Nodes.startingWith(callbacks.last.node);
    }
    if (value.type == 'L') {
      Nodes sources = new Nodes().add(callbacks.produced.writerOf(value.object));
      Nodes choosers = new Nodes();
      for (Value input : call.inputs) {
        int writer = input.isSame(value) ? input.node : writerIn(input.shadow(), value, choosers);
        sources.add(writer);
        choosers.add(writer == NodeLog.NONE ? NodeLog.NONE : input.node);
      }
      if (sources.size > 0) {
        return Nodes.startingWith(graph.join(sources)).addAll(choosers);
      }
    }
    Nodes all = new Nodes().add(callbacks.summary).add(threadThatReturned(value));
    for (int i = 0; callbacks.summary == NodeLog.NONE && i < call.inputs.length; i++) {
      state.read(call, call.inputs[i], false, all);
    }
    for (; callbacks.summarized < callbacks.results.size; callbacks.summarized++) {
      all.add(callbacks.results.items[callbacks.summarized]);
    }
    callbacks.summary = graph.join(all);
    return Nodes.startingWith(NodeLog.NONE).add(callbacks.summary);
  }

  private int writerIn(@Nullable Shadow holder, Value value, Nodes choosers) {
    if (holder != null && holder.contents != null) {
      choosers.add(holder.contents.order);
      return holder.contents.writerOf(value.object);
    }
    Object array = holder == null ? null : holder.object();
    if (holder != null
        && holder.elements != null
        && array instanceof Object[]
        && holder.elements.length <= Summary.EXACT_SIZE
        && holder.state == NodeLog.NONE) {
      Nodes writers = new Nodes();
      Object wanted =
          value.object instanceof Shadow ? ((Shadow) value.object).object() : value.object;
      // A sort moves elements while it calls back, so any writer may be this one's.
      holder.elements.read(
          0,
          Arrays.asList((Object[]) array).stream().anyMatch(element -> element == wanted)
              ? holder.elements.length
              : 0,
          graph,
          writers);
      return graph.join(writers);
    }
    return NodeLog.NONE;
  }
}
