package io.github.pafl.agent.internal.trace;

import static java.util.Objects.requireNonNull;

import io.github.pafl.agent.internal.bytecode.Instruction;
import io.github.pafl.agent.internal.bytecode.ProjectMethod;
import io.github.pafl.agent.internal.journal.NodeLog;
import io.github.pafl.agent.internal.journal.Site;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;

/** Carries values into and out of the project's methods, whoever calls them. */
final class Linkage {
  /** How many objects main code is taken to reach through each that a test gives it. */
  private static final int MAX_LENT = 24;

  private final Graph graph;
  private final Heap heap;
  private final StateReader state;
  private final Library library;
  private final CallbackLinkage callbacks;
  private final Handovers handovers;

  Linkage(
      Graph graph,
      Heap heap,
      StateReader state,
      Library library,
      CallbackLinkage callbacks,
      Handovers handovers) {
    this.handovers = handovers;
    this.graph = graph;
    this.heap = heap;
    this.state = state;
    this.library = library;
    this.callbacks = callbacks;
  }

  void call(Frame frame) {
    Instruction instruction = frame.instruction();
    Value[] inputs = frame.popOperands();
    int first = graph.log.next();
    if (instruction.node instanceof InvokeDynamicInsnNode) {
      InvokeDynamicInsnNode dynamic = (InvokeDynamicInsnNode) instruction.node;
      frame.call =
          new Call(frame, dynamic.bsm.getOwner(), dynamic.name, dynamic.desc, inputs, false, first);
      return;
    }
    MethodInsnNode named = (MethodInsnNode) instruction.node;
    Call call =
        new Call(
            frame,
            named.owner,
            named.name,
            named.desc,
            inputs,
            instruction.opcode != Opcodes.INVOKESTATIC,
            first);
    for (Shadow receiver = call.receiver();
        receiver != null && receiver.lambda != null && receiver.lambda.name.equals(call.name);
        receiver = call.receiver()) {
      call = through(receiver.lambda, call, frame);
    }
    library.calling(call);
    frame.call = call;
  }

  /** Binds the parameters of a frame that has just started. */
  void enter(Frame frame) {
    graph.resume(frame.parent);
    ProjectMethod method = frame.method();
    Value[] parameters = frame.parameters;
    for (int i = 0; i < parameters.length; i++) {
      parameters[i] =
          parameters[i].type == 'L'
              ? heap.valueOf(parameters[i].object)
              : parameters[i].as(frame.body.parameterTypes[i]);
    }
    frame.first = graph.log.next();
    Call call = frame.parent == null ? null : frame.parent.call;
    if (frame.parent != null && call != null && leadsDynamicallyTo(call, frame)) {
      Value[] inputs =
          Arrays.copyOfRange(call.inputs, method.isStatic() ? 1 : 0, call.inputs.length);
      call =
          new Call(
              frame.parent,
              method.owner.node.name,
              method.node.name,
              method.node.desc,
              inputs,
              !method.isStatic(),
              call.first);
      frame.parent.call = call;
    }
    if (call != null && leadsTo(call, frame)) {
      enterDirectly(frame, call);
    } else if (!method.node.name.equals("<clinit>")) {
      if (method.isConstructor()) {
        parameters[0] = Value.of(heap.unborn());
      }
      callbacks.enter(frame, call);
    }
    for (int i = 0, slot = 0; i < parameters.length; slot += parameters[i++].isWide() ? 2 : 1) {
      frame.locals[slot] = parameters[i];
    }
    int suspended = suspendedCallOf(frame);
    if (suspended != NodeLog.NONE) {
      frame.entry = suspended;
      graph.resume(frame);
    } else if (method.onlyForwards()) {
      frame.entry = frame.parent == null ? NodeLog.NONE : frame.parent.entry;
    } else {
      graph.enter(frame);
    }
    frame.goTo(0, graph);
  }

  /**
   * A coroutine that goes on is still the call that suspended. Its object is a lambda, or else
   * calls its function again.
   */
  private static int suspendedCallOf(Frame frame) {
    Frame owner = frame.method().takesCoroutineState() ? frame : frame.parent;
    boolean resumes =
        frame.body.suspends
            && owner != null
            && owner.method().resumesCoroutine()
            && (owner == frame || !owner.body.suspends);
    Shadow coroutine = resumes && owner != null ? owner.parameters[0].shadow() : null;
    return coroutine == null ? NodeLog.NONE : coroutine.suspendedCall;
  }

  /** A frame returns the value on its stack, if its method has a result. */
  void leave(Frame frame) {
    Value result = Value.VOID;
    if (frame.instruction().operands > 0) {
      String descriptor = frame.method().node.desc;
      Value value = frame.stack.pop().as(descriptor.charAt(descriptor.length() - 1));
      result = value.from(graph.add(frame, Site.Role.RETURN, Site.Mapping.COPY, value, value.node));
    }
    if (frame.isCalledDirectly()) {
      requireNonNull(frame.caller).result = result;
    } else {
      callbacks.returned(frame, frame.method().isConstructor() ? frame.locals[0] : result);
    }
  }

  /**
   * A frame's call has returned.
   *
   * @param object its result, or the object that it constructed, if that is not a primitive
   */
  void returned(Frame frame, Value primitive, @Nullable Object object) {
    Call call = requireNonNull(frame.call);
    frame.call = null;
    Instruction instruction = frame.instruction();
    boolean constructs = call.isConstructor() && call.through == NodeLog.NONE;
    Shadow unborn = call.isConstructor() ? call.receiver() : null;
    Value result = primitive.as(instruction.type);
    if (unborn != null && object != null) {
      result = Value.of(heap.born(object, unborn)).from(call.inputs[0].node);
      call.inputs[0] = result;
    } else if (!constructs && instruction.type == 'L') {
      result = heap.valueOf(object);
    }
    if (call.callee == null) {
      result = result.from(library.returned(frame, call, result));
      result = call.isConstructor() ? result : handovers.complete(frame, call, result);
    } else {
      result = unborn != null ? result : result.from(call.result.node);
      lend(frame, call);
    }
    if (constructs && unborn != null && object != null) {
      frame.replace(unborn, result);
    } else if (!constructs && instruction.type != 'V') {
      frame.stack.push(result);
    }
    frame.goOn(graph);
  }

  private Call through(Lambda lambda, Call call, Frame frame) {
    Handle target = lambda.target;
    List<Value> inputs = new ArrayList<>();
    if (target.getTag() == Opcodes.H_NEWINVOKESPECIAL) {
      inputs.add(Value.of(heap.unborn()).from(call.inputs[0].node));
    }
    inputs.addAll(Arrays.asList(lambda.captured));
    inputs.addAll(Arrays.asList(call.inputs).subList(1, call.inputs.length));
    Call behind =
        new Call(
            frame,
            target.getOwner(),
            target.getName(),
            target.getDesc(),
            inputs.toArray(new Value[0]),
            target.getTag() != Opcodes.H_INVOKESTATIC,
            call.first);
    behind.through =
        graph.join(
            call.through, call.inputs[0].node != NodeLog.NONE ? call.inputs[0].node : lambda.node);
    return behind;
  }

  private static boolean leadsTo(Call call, Frame frame) {
    ProjectMethod method = frame.method();
    if (call.callee != null
        || call.hasReceiver == method.isStatic()
        || !call.name.equals(method.node.name)
        || !call.descriptor.equals(method.node.desc)) {
      return false;
    }
    return method.isConstructor()
        ? call.owner.equals(method.owner.node.name)
        : method.isStatic() || call.inputs[0].object == frame.parameters[0].object;
  }

  /** Groovy gives the receiver, or the class of a static method, and then the arguments. */
  private static boolean leadsDynamicallyTo(Call call, Frame frame) {
    ProjectMethod method = frame.method();
    return call.callee == null
        && call.instruction().isDynamicCall()
        && call.instruction().dynamicName().equals(method.node.name)
        && call.inputs.length == frame.parameters.length + (method.isStatic() ? 1 : 0)
        && (method.isStatic() || call.inputs[0].object == frame.parameters[0].object);
  }

  private void enterDirectly(Frame frame, Call call) {
    frame.caller = call;
    call.callee = frame.method();
    boolean dispatched = call.hasReceiver && !call.isConstructor();
    call.node =
        graph.add(
            call,
            Site.Role.CALL,
            Site.Mapping.OPAQUE,
            Value.VOID,
            new Nodes().add(dispatched ? call.inputs[0].node : NodeLog.NONE).add(call.through));
    frame.controls.entry = call.node;
    Value[] parameters = frame.parameters;
    for (int i = 0; i < parameters.length; i++) {
      if (i == 0 && call.hasReceiver) {
        parameters[0] = call.inputs[0];
      } else {
        int site =
            graph.site(
                call,
                Site.Role.ARGUMENT,
                Site.Mapping.COPY,
                parameters[i].type,
                i,
                frame.body.parameterNames[i]);
        parameters[i] =
            parameters[i].from(
                graph.add(
                    site, call.control(), parameters[i], Nodes.startingWith(call.inputs[i].node)));
      }
    }
  }

  private void lend(Frame frame, Call call) {
    if (!frame.method().owner.main && requireNonNull(call.callee).owner.main) {
      int path = NodeLog.NONE;
      for (Value input : call.inputs) {
        Shadow shadow = input.shadow();
        if (shadow != null) {
          path =
              path != NodeLog.NONE ? path : graph.path(call, Site.Role.MISSED_CHANCE, call.first);
          state.lend(shadow, path, MAX_LENT);
        }
      }
    }
  }
}
