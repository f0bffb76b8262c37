package io.github.pafl.agent.internal.trace;

import static java.util.Objects.requireNonNull;

import io.github.pafl.agent.internal.bytecode.Instruction;
import io.github.pafl.agent.internal.bytecode.Kind;
import io.github.pafl.agent.internal.journal.NodeLog;
import io.github.pafl.agent.internal.journal.Site;
import java.util.Arrays;

/** Finds what threw each exception, and carries it to the code that catches it. */
final class Exceptions {
  private static final int MAX_CAUSES = 8;

  private final Graph graph;
  private final Heap heap;
  private final Interpreter interpreter;
  private final Library library;
  private final Assertions assertions;

  Exceptions(
      Graph graph, Heap heap, Interpreter interpreter, Library library, Assertions assertions) {
    this.graph = graph;
    this.heap = heap;
    this.interpreter = interpreter;
    this.library = library;
    this.assertions = assertions;
  }

  /** Carries out a {@code throw}. */
  void throwing(Frame frame) {
    Value exception = frame.stack.pop();
    Shadow shadow = exception.shadow();
    // A finally block, or the closing of a resource, only lets a test's failure through.
    if (shadow != null
        && shadow.thrown != NodeLog.NONE
        && (!frame.method().owner.main || shadow.object() instanceof AssertionError)) {
      frame.throwing = shadow.thrown;
      return;
    }
    Nodes operands = new Nodes().add(exception.node);
    if (shadow != null) {
      operands.add(shadow.state);
      boolean fails =
          !frame.method().owner.main
              && shadow.thrown == NodeLog.NONE
              && shadow.object() instanceof AssertionError;
      frame.throwing = fails ? assertions.mismatchOnLine(frame) : NodeLog.NONE;
      if (frame.throwing != NodeLog.NONE) {
        return;
      }
      operands.add(fails ? assertions.uncaught(frame, Site.Role.PATH) : NodeLog.NONE);
    }
    frame.throwing = graph.add(frame, Site.Role.THROW, Site.Mapping.OPAQUE, exception, operands);
  }

  void caught(Frame frame, Throwable thrown, int handler) {
    Value exception = arrive(frame, thrown);
    Instruction thrower = frame.instruction();
    frame.stack.entries().clear();
    frame.stack.push(exception);
    frame.controls.pushHandler(
        exception.node,
        thrower.kind == Kind.THROW ? thrower.index : thrower.join,
        handler,
        frame.body.flow);
    frame.tried = NodeLog.NONE;
    frame.goTo(handler, graph);
  }

  /** An exception leaves a frame. Gives the node that threw it. */
  int escaped(Frame frame, Throwable thrown) {
    int node = arrive(frame, thrown).node;
    if (frame.caller != null && !frame.isCalledDirectly()) {
      frame.caller.callbacks().escaped.add(node);
    }
    return node;
  }

  /** The nodes that threw an exception or, if traced code never had it, its causes. */
  Nodes originsOf(Throwable thrown, boolean trusted) {
    Nodes origins = new Nodes();
    Throwable next = thrown;
    for (int left = MAX_CAUSES; left > 0 && next != null && origins.size == 0; left--) {
      origins.add(throwerOf(next));
      for (Throwable suppressed : next.getSuppressed()) {
        origins.add(throwerOf(suppressed));
      }
      // While a test runs, the getCause() of its own classes must not be called.
      next = trusted || next.getClass().getClassLoader() == null ? next.getCause() : null;
    }
    return origins;
  }

  private int throwerOf(Throwable thrown) {
    Shadow shadow = heap.find(thrown);
    return shadow == null ? NodeLog.NONE : shadow.thrown;
  }

  private Value arrive(Frame frame, Throwable thrown) {
    Value exception = heap.valueOf(thrown);
    Shadow shadow = requireNonNull(exception.shadow());
    Call call = frame.call;
    if (frame.throwing != NodeLog.NONE) {
      shadow.thrown = frame.throwing;
    } else if (call != null
        && call.callee == null
        && shadow.thrown < call.first
        && !isHandedBack(call, shadow)) {
      Nodes causes = originsOf(thrown, false);
      shadow.thrown =
          library.threw(
              frame,
              call,
              exception,
              call.callbacks == null ? causes : causes.addAll(call.callbacks.escaped));
    } else if (call == null || shadow.thrown == NodeLog.NONE) {
      shadow.thrown = thrownByJvm(frame, thrown, exception);
    }
    frame.throwing = NodeLog.NONE;
    frame.call = null;
    frame.thread.top = frame;
    return exception.from(shadow.thrown);
  }

  /** Whether a test has caught a failure only to have a library throw it again. */
  private static boolean isHandedBack(Call call, Shadow failure) {
    return failure.thrown != NodeLog.NONE
        && !call.method().owner.main
        && failure.object() instanceof AssertionError
        && Arrays.stream(call.inputs).anyMatch(input -> input.object == failure);
  }

  private int thrownByJvm(Frame frame, Throwable thrown, Value exception) {
    Nodes operands = new Nodes();
    // An exhausted stack or heap may have stopped the tracer itself half way.
    if (frame.call == null && !(thrown instanceof VirtualMachineError)) {
      interpreter.catchUpTo(frame, thrown);
      Value[] values = frame.popOperands();
      Kind kind = frame.instruction().kind;
      int count =
          thrown instanceof NullPointerException
              ? 1
              : kind == Kind.PUT_ELEMENT && !(thrown instanceof ArrayStoreException)
                  ? 2
                  : values.length;
      for (int i = 0; i < Math.min(count, values.length); i++) {
        operands.add(values[i].node);
      }
      operands.addAll(thrown instanceof LinkageError ? originsOf(thrown, false) : new Nodes());
    }
    return graph.add(frame, Site.Role.THROW, Site.Mapping.OPAQUE, exception, operands);
  }
}
