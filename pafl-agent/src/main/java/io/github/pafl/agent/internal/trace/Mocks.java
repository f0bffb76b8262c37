package io.github.pafl.agent.internal.trace;

import static java.util.Objects.requireNonNull;

import io.github.pafl.agent.internal.journal.NodeLog;
import io.github.pafl.agent.internal.journal.Site;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.WeakHashMap;

/**
 * Keeps the calls that main code makes of what may be a mock, for Mockito's {@code verify} and
 * captors.
 */
final class Mocks {
  private final Graph graph;
  private final StateReader state;
  private final KeptArguments kept;

  /** For each captor, the calls in which a test has named it. */
  private final Map<Shadow, List<Call>> captured = new WeakHashMap<>();

  private final List<Shadow> capturing = new ArrayList<>();

  Mocks(Graph graph, StateReader state) {
    this.graph = graph;
    this.state = state;
    kept = new KeptArguments(graph, state);
  }

  /** The node of the call's result, or none if it is to be treated like any other call. */
  int returned(Frame frame, Call call, Value result) {
    Shadow receiver = call.receiver();
    if (receiver != null && call.owner.equals("org/mockito/ArgumentCaptor")) {
      return onCaptor(call, receiver, result);
    } else if (receiver != null
        && (receiver.traits.mock
            || receiver.traits.project
            || receiver == frame.thread.verifying)) {
      capturing.forEach(
          captor -> captured.computeIfAbsent(captor, key -> new ArrayList<>()).add(call));
      capturing.clear();
    }
    if (call.owner.startsWith("org/mockito/")) {
      boolean verifies = call.name.equals("verify") || call.name.equals("should");
      frame.thread.verifying = verifies ? result.shadow() : frame.thread.verifying;
    } else if (receiver != null && receiver == frame.thread.verifying) {
      frame.thread.verifying = null;
      return graph.add(call, Site.Role.CALL, Site.Mapping.OPAQUE, Value.VOID);
    } else if (receiver != null
        && call.method().owner.main
        && (receiver.traits.mock
            || (receiver.traits.project
                && !call.owner.startsWith("java/")
                && call.callbacks == null))
        && !call.isConstructor()) {
      if (receiver.invocations == null) {
        receiver.invocations = new HashMap<>();
      }
      kept.keep(receiver, call);
      Nodes arguments = new Nodes();
      for (int i = 0; i < call.argumentCount(); i++) {
        state.read(call, call.argument(i), true, arguments);
      }
      int node =
          graph.add(
              call,
              Site.Role.CALL,
              Site.Mapping.OPAQUE,
              Value.VOID,
              arguments.add(call.inputs[0].node));
      receiver.invocations.merge(call.name, node, graph::join);
      // A mock answers as it was told to, whatever it was asked before.
      return receiver.traits.mock
          ? graph.add(call, Site.Role.VALUE, Site.Mapping.OPAQUE, result, node)
          : NodeLog.NONE;
    }
    return NodeLog.NONE;
  }

  /** The wrong output of a verification that failed, or none if the call is no verification. */
  int threw(Frame frame, Call call, Value exception) {
    Shadow error = exception.shadow();
    Object thrown = error == null ? null : error.object();
    if (!(thrown instanceof AssertionError)
        || !(thrown.getClass().getName().startsWith("org.mockito.")
            || (call.receiver() != null && call.receiver() == frame.thread.verifying))) {
      return NodeLog.NONE;
    }
    boolean one = call.receiver() != null && call.receiver() == frame.thread.verifying;
    frame.thread.verifying = null;
    Nodes calls = new Nodes();
    for (Value input : call.inputs) {
      state.forEachMock(
          input,
          mock ->
              requireNonNull(mock.invocations)
                  .forEach(
                      (name, node) ->
                          calls.add(!one || name.equals(call.name) ? node : NodeLog.NONE)));
    }
    // Any other failure is about how often the method was called.
    if (one
        && thrown.getClass().getSimpleName().matches("ArgumentsAreDifferent|WantedButNotInvoked")) {
      calls.addAll(kept.altered(requireNonNull(call.receiver()), call.name, call));
    }
    // A call that never came has no node, but the test's path shows where it could have.
    boolean missing = calls.size == 0 || thrown.getClass().getName().contains("TooFew");
    calls.add(graph.path(call, missing ? Site.Role.PATH : Site.Role.MISSED_CHANCE, frame.first));
    return graph.add(call, Site.Role.FAILED_CHECK, Site.Mapping.OPAQUE, Value.VOID, calls);
  }

  private int onCaptor(Call call, Shadow captor, Value result) {
    if (call.name.equals("capture")) {
      capturing.add(captor);
      return NodeLog.NONE;
    }
    Nodes calls = new Nodes();
    for (Call pattern : captured.getOrDefault(captor, Collections.emptyList())) {
      Map<String, Integer> made = requireNonNull(pattern.receiver()).invocations;
      calls.add(made == null ? NodeLog.NONE : made.getOrDefault(pattern.name, NodeLog.NONE));
      calls.addAll(kept.altered(requireNonNull(pattern.receiver()), pattern.name, call));
    }
    return calls.size == 0
        ? NodeLog.NONE
        : graph.add(call, Site.Role.VALUE, Site.Mapping.OPAQUE, result, calls);
  }
}
