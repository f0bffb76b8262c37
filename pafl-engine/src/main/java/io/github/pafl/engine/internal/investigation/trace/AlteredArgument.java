package io.github.pafl.engine.internal.investigation.trace;

import io.github.pafl.agent.internal.journal.Site;
import io.github.pafl.engine.internal.method.slice.DependenceGraph;
import io.github.pafl.engine.internal.recording.Account;
import io.github.pafl.engine.internal.recording.Cause;
import io.github.pafl.engine.internal.recording.Expectation;
import io.github.pafl.engine.internal.recording.Finding;
import io.github.pafl.engine.internal.recording.Wording;
import io.github.pafl.engine.internal.recording.trace.LoadedTrace;
import io.github.pafl.engine.internal.recording.trace.NodeWording;
import io.github.pafl.engine.internal.recording.trace.TracedRun;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Puts into words an argument of a mock that was changed before the test looked at it. */
final class AlteredArgument {
  private AlteredArgument() {}

  /** Empty unless the failure depends on such an argument. */
  static List<Finding> in(TracedRun traced, String message) {
    LoadedTrace trace = traced.trace();
    return traced.run().nodes(Map.of()).stream()
        .filter(node -> trace.site(node).role == Site.Role.ALTERED)
        .filter(
            node ->
                trace.text(node).isEmpty()
                    || !trace.text(node).equals(trace.text(trace.graph().operand(node, 0))))
        .mapToObj(node -> findingsOf(node, traced, message))
        .filter(findings -> !findings.isEmpty())
        .findFirst()
        .orElse(List.of());
  }

  /** Mockito's message has the call that was wanted before those that were made. */
  private static boolean wasAsExpected(String atCall, String later, String message) {
    String expected = Expectation.in(message).expected();
    return expected != null
        ? atCall.contains(expected) && !later.contains(expected)
        : !atCall.isEmpty() && message.split("Actual invocation", -1)[0].contains(atCall);
  }

  private static List<Finding> findingsOf(int altered, TracedRun traced, String message) {
    DependenceGraph graph = traced.trace().graph();
    int atCall = graph.operand(altered, 0);
    BitSet start = new BitSet();
    start.set(altered);
    OptionalInt write =
        graph.withJoins(start).stream()
            .flatMap(
                node ->
                    IntStream.range(0, graph.operandCount(node))
                        .map(position -> graph.operand(node, position)))
            .filter(node -> node > atCall && traced.placeOf(node).isPresent())
            .min();
    if (write.isEmpty()) {
      return List.of();
    }
    Account account =
        new Account(
            "{tests} probably failed because an argument of a mock was changed after the call.",
            traced.excerptOf(write.getAsInt(), Wording.NONE).stream().toList(),
            List.of(
                Wording.of(
                    "A mock keeps the object, and not a copy. Hand over a copy, or check the argument in an Answer of the mock.")));
    boolean wanted =
        wasAsExpected(traced.trace().text(atCall), traced.trace().text(altered), message);
    Function<NodeWording, String> passed =
        words -> {
          String value = words.value(atCall);

          return value.isEmpty()
              ? "The mock was given the argument."
              : "The mock was given " + value + (wanted ? ", as the test expects." : ".");
        };
    return Stream.<Optional<? extends Finding>>of(
            Optional.of(Finding.of(new Cause.Named(account, wanted))),
            traced.step(atCall, passed),
            traced.step(write.getAsInt(), words -> "This line then changed that same object."),
            traced.step(altered, words -> "When the test looked, " + words.sentence(altered) + "."))
        .<Finding>flatMap(Optional::stream)
        .toList();
  }
}
