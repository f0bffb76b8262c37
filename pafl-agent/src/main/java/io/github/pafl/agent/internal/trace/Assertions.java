package io.github.pafl.agent.internal.trace;

import io.github.pafl.agent.internal.journal.NodeLog;
import io.github.pafl.agent.internal.journal.Site;
import java.util.Arrays;
import java.util.HashSet;
import java.util.Set;
import java.util.regex.Pattern;

/** Turns assertions into outputs: wrong ones if they fail, and correct ones if they pin a value. */
final class Assertions {
  private static final String[] LIBRARIES = {
    "org/junit/",
    "junit/framework/",
    "org/testng/",
    "org/assertj/",
    "org/hamcrest/",
    "kotlin/test/",
    "com/google/common/truth/"
  };

  /** Each runs code that should throw. */
  private static final Set<String> EXPECTERS =
      new HashSet<>(
          Arrays.asList(
              "assertThrows",
              "assertThrowsExactly",
              "expectThrows",
              "assertThatThrownBy",
              "thenThrownBy",
              "isThrownBy",
              "assertThatCode",
              "catchThrowable",
              "catchException",
              "catchThrowableOfType",
              "assertFailsWith",
              "assertFails"));

  private static final Set<String> FLUENT_EQUALITIES =
      new HashSet<>(
          Arrays.asList(
              "isEqualTo",
              "isSameAs",
              "containsExactly",
              "containsExactlyElementsOf",
              "isTrue",
              "isFalse",
              "isNull",
              "isZero"));

  private static final Pattern EQUALITY =
      Pattern.compile("(?!.*(Not|Un))(.*[eE]quals?(To)?|shouldBe)");

  /** The soft assertions that have failed in this test. */
  Nodes failedSoftly = new Nodes();

  private final Graph graph;
  private final StateReader state;
  private final Mocks mocks;

  Assertions(Graph graph, StateReader state) {
    this.graph = graph;
    this.state = state;
    mocks = new Mocks(graph, state);
  }

  static boolean isAssertion(Call call) {
    if (call.owner.startsWith("java/")) {
      return false;
    }
    for (String library : LIBRARIES) {
      if (call.owner.startsWith(library)) {
        return true;
      }
    }
    Shadow receiver = call.receiver();
    // An assertion that a test inherits goes by the test's own class.
    return receiver != null
        ? receiver.subject != null
        : !call.method().owner.main && (call.name.startsWith("assert") || call.name.equals("fail"));
  }

  /** The node of the call's result, or none if it is to be treated like any other call. */
  int returned(Frame frame, Call call, Value result) {
    if (!isAssertion(call)) {
      if (call.inputs.length == 2 && result.type == 'Z' && !call.method().owner.main) {
        frame.comparison = result.bits == 0 && EQUALITY.matcher(call.name).matches() ? call : null;
      }
      return mocks.returned(frame, call, result);
    }
    Shadow receiver = call.receiver();
    Shadow made = result.shadow();
    AssertionCall known = AssertionCall.of(call);
    Value subject = receiver == null ? null : receiver.subject;
    if (call.failedSoftly) {
      failedSoftly.add(threw(frame, call, Value.VOID, new Nodes()));
    } else if (known != null && known.pins) {
      compare(call, Site.Role.MATCH, known);
    } else if (subject != null
        && FLUENT_EQUALITIES.contains(call.name)
        && call.argumentCount() <= 1) {
      compareSubject(call, Site.Role.MATCH, subject);
    }
    if (EXPECTERS.contains(call.name)) {
      subject = result.from(outcomeOf(call));
    } else if (subject != null) {
      subject = subject.from(graph.join(withCallbacks(call, new Nodes().add(subject.node))));
    } else if (made != null
        && call.argumentCount() == 1
        && (call.name.startsWith("assertThat")
            || call.name.startsWith("then")
            || call.name.equals("that"))) {
      subject = call.argument(0).from(side(call, call.inputs.length - 1, true));
    } else if (made != null && call.owner.startsWith("org/hamcrest/") && call.inputs.length == 1) {
      Shadow inner = call.inputs[0].shadow();
      made.pins =
          call.name.equals("equalTo")
              || (call.name.equals("is")
                  && (call.typeOf(0).equals("Ljava/lang/Object;")
                      || (inner != null && inner.pins)));
    }
    if (subject != null && made != null && !(made.object() instanceof Throwable)) {
      made.subject = subject;
    }
    boolean handled = subject != null || (known != null && result.type == 'V');
    return handled
        ? graph.add(
            call,
            Site.Role.READ,
            Site.Mapping.OPAQUE,
            Value.VOID,
            subject == null ? NodeLog.NONE : subject.node)
        : NodeLog.NONE;
  }

  /**
   * The wrong output of a call that failed, or none if it is no assertion.
   *
   * @param causes what the project's code threw during it
   */
  int threw(Frame frame, Call call, Value exception, Nodes causes) {
    if (!isAssertion(call)) {
      int verified = mocks.threw(frame, call, exception);
      return verified != NodeLog.NONE
          ? verified
          : threwInAnyLibrary(frame, call, exception, causes);
    }
    Shadow receiver = call.receiver();
    AssertionCall known = AssertionCall.of(call);
    Nodes operands = causes;
    if (EXPECTERS.contains(call.name)) {
      operands.add(outcomeOf(call));
    } else if (causes.size == 0 && known != null && known.expected != AssertionCall.NO_INPUT) {
      return compare(call, Site.Role.MISMATCH, known);
    } else if (causes.size == 0 && known != null) {
      operands.add(side(call, known.actual, true)).add(uncaught(frame, Site.Role.MISSED_CHANCE));
    } else if (causes.size == 0 && receiver != null && receiver.subject != null) {
      return compareSubject(call, Site.Role.MISMATCH, receiver.subject);
    } else if (call.name.equals("fail")) {
      operands.add(uncaught(frame, Site.Role.PATH));
    } else if (causes.size == 0 && failedSoftly.size == 0) {
      for (Value input : call.inputs) {
        state.read(call, input, true, operands);
      }
      withCallbacks(call, operands)
          .add(
              call.callbacks == null
                  ? NodeLog.NONE
                  : graph.path(call, Site.Role.MISSED_CHANCE, call.first));
    }
    return graph.add(call, Site.Role.FAILED_CHECK, Site.Mapping.OPAQUE, Value.VOID, operands);
  }

  /**
   * Whatever a test calls that throws an {@link AssertionError} of its own is an assertion. What is
   * wrong is among its inputs, or among those of the comparison that has just failed on its line.
   */
  private int threwInAnyLibrary(Frame frame, Call call, Value exception, Nodes causes) {
    Shadow error = exception.shadow();
    Object thrown = error == null ? null : error.object();
    // ScalaTest's failures are plain exceptions.
    boolean fails =
        thrown instanceof AssertionError
            || (thrown != null && thrown.getClass().getName().endsWith("TestFailedException"));
    if (!fails || causes.size > 0 || call.method().owner.main) {
      return NodeLog.NONE;
    }
    if (call.inputs.length == 2 && EQUALITY.matcher(call.name).matches()) {
      frame.comparison = call;
    }
    int mismatch = mismatchOnLine(frame);
    if (mismatch != NodeLog.NONE) {
      return mismatch;
    }
    Nodes operands = new Nodes();
    for (int input = 0; input < call.inputs.length; input++) {
      Shadow object = call.inputs[input].shadow();
      if (object != null && object.traits.form == ObjectTexts.Form.OTHER) {
        // The library's own object shows nothing of the value that it holds.
        state.read(call, call.inputs[input], true, operands);
      } else if (call.inputs[input].node != NodeLog.NONE) {
        operands.add(side(call, input, false));
      }
    }
    if (call.callbacks != null) {
      withCallbacks(call, operands).add(graph.path(call, Site.Role.MISSED_CHANCE, call.first));
    }
    return graph.add(call, Site.Role.FAILED_CHECK, Site.Mapping.OPAQUE, Value.VOID, operands);
  }

  /** The comparison that has failed on the line where a test fails, or none. */
  int mismatchOnLine(Frame frame) {
    Call made = frame.comparison;
    return made == null || made.instruction().line != frame.instruction().line
        ? NodeLog.NONE
        : compare(made, Site.Role.MISMATCH, side(made, 0, false), side(made, 1, false));
  }

  /** The path since a {@code try} that caught nothing, if no branch has been taken since. */
  int uncaught(Frame frame, Site.Role role) {
    return frame.tried == NodeLog.NONE || frame.control() >= frame.tried
        ? NodeLog.NONE
        : graph.path(frame, role, frame.tried);
  }

  /** What the code threw, or else the path on which it did not. */
  private int outcomeOf(Call call) {
    return call.callbacks != null && call.callbacks.escaped.size > 0
        ? graph.join(call.callbacks.escaped)
        : graph.path(call, Site.Role.PATH, call.first);
  }

  private int compare(Call call, Site.Role role, AssertionCall known) {
    int actual = side(call, known.actual, known.shallow);
    return compare(
        call,
        role,
        actual,
        known.expected == AssertionCall.NO_INPUT
            ? NodeLog.NONE
            : side(call, known.expected, known.shallow));
  }

  private int compareSubject(Call call, Site.Role role, Value subject) {
    boolean shallow =
        call.name.endsWith("Null")
            || call.name.contains("Same")
            || call.name.contains("InstanceOf");
    Nodes read =
        shallow
            ? new Nodes().add(subject.node)
            : state.read(call, subject, readsFields(call), new Nodes());
    int actual =
        read.size > 1
            ? graph.add(
                graph.site(call, Site.Role.READ, Site.Mapping.ONE_TO_ONE, subject.type, 0, ""),
                NodeLog.NONE,
                subject,
                read)
            : subject.node;
    Nodes expected = new Nodes();
    for (int i = 1; i < call.inputs.length; i++) {
      expected.add(side(call, i, shallow));
    }
    return compare(call, role, actual, graph.join(expected));
  }

  private int compare(Call call, Site.Role role, int actual, int expected) {
    Nodes operands = Nodes.startingWith(actual);
    operands.items[operands.size++] = expected;
    int site = graph.site(call, role, Site.Mapping.OPAQUE, 'V', 0, call.name);
    return graph.add(site, NodeLog.NONE, Value.VOID, withCallbacks(call, operands));
  }

  /** A node for one input and the state that a comparison reads of it. */
  private int side(Call call, int input, boolean shallow) {
    Value value = call.inputs[input].as((call.typeOf(input) + 'L').charAt(0));
    Nodes read =
        shallow
            ? new Nodes().add(value.node)
            : state.read(call, value, readsFields(call), new Nodes());
    int site =
        graph.site(
            call,
            Site.Role.READ,
            Site.Mapping.ONE_TO_ONE,
            value.type,
            input + 1,
            call.labelOf(input));
    // Only a constant owes its value to the way that the test took.
    return graph.add(site, value.node == NodeLog.NONE ? call.control() : NodeLog.NONE, value, read);
  }

  /** A comparison that asked the project's objects nothing can only have used reflection. */
  private static boolean readsFields(Call call) {
    boolean reflects =
        call.owner.startsWith("org/assertj/") || call.owner.startsWith("org/hamcrest/");
    return reflects && (call.callbacks == null || call.callbacks.results.size == 0);
  }

  private static Nodes withCallbacks(Call call, Nodes nodes) {
    return call.callbacks == null ? nodes : nodes.addAll(call.callbacks.results);
  }
}
