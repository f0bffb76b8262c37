package io.github.pafl.engine.internal.investigation.trace;

import io.github.pafl.agent.internal.bytecode.Kind;
import io.github.pafl.agent.internal.journal.Site;
import io.github.pafl.engine.internal.method.slice.CallTree;
import io.github.pafl.engine.internal.method.slice.DependenceGraph;
import io.github.pafl.engine.internal.method.slice.LostExceptions;
import io.github.pafl.engine.internal.method.spectrum.IndexSet;
import io.github.pafl.engine.internal.recording.Account;
import io.github.pafl.engine.internal.recording.Cause;
import io.github.pafl.engine.internal.recording.Coverage;
import io.github.pafl.engine.internal.recording.Finding;
import io.github.pafl.engine.internal.recording.Location;
import io.github.pafl.engine.internal.recording.Recording;
import io.github.pafl.engine.internal.recording.TestResult;
import io.github.pafl.engine.internal.recording.Wording;
import io.github.pafl.engine.internal.recording.trace.NodeWording;
import io.github.pafl.engine.internal.recording.trace.TracedRun;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Puts into words an exception that a failing test never saw, and that no passing test raises. */
final class SwallowedException {
  /** No program means to raise these, so to catch one hides a bug. */
  private static final Pattern UNMEANT =
      Pattern.compile(
          "(NullPointer|ClassCast|\\w*IndexOutOfBounds|Arithmetic|ConcurrentModification|UnsupportedOperation)Exception|\\w*Error");

  private final TracedRun traced;
  private final LostExceptions.Lost lost;

  private SwallowedException(TracedRun traced, LostExceptions.Lost lost) {
    this.traced = traced;
    this.lost = lost;
  }

  /** Passing tests have no traces, but their coverage shows which handlers and throws they run. */
  static Optional<SwallowedException> in(TracedRun traced, Recording recording) {
    List<IndexSet> passing =
        recording.tests().stream()
            .filter(TestResult::countsAsPassing)
            .map(TestResult::coverage)
            .filter(Objects::nonNull)
            .map(Coverage::lines)
            .toList();
    Map<Integer, Boolean> runByPassing = new HashMap<>();
    IntPredicate isUsual =
        node ->
            runByPassing.computeIfAbsent(
                traced.trace().graph().statement(node).block(),
                block -> block >= 0 && passing.stream().anyMatch(lines -> lines.contains(block)));
    return LostExceptions.in(traced.run()).stream()
        .filter(lost -> traced.placeOf(lost.origin()).isPresent())
        .map(lost -> new SwallowedException(traced, lost))
        .filter(each -> each.isSuspect(isUsual, !passing.isEmpty()))
        .min(Comparator.comparing(SwallowedException::isCaught));
  }

  /** Only a bug's exception, or one that kept a test waiting, leaves no line to look for. */
  List<Finding> findings(boolean timedOut) {
    Optional<Location> handler = isCaught() ? traced.placeOf(lost.handler()) : Optional.empty();
    String fate =
        handler
            .map(place -> "was caught at " + place.shortName() + ".")
            .orElse("was caught by none of the project's code.");
    Account account =
        new Account(
            "{tests} probably failed because of an exception that never reached {it|them}:",
            Wording.of(
                type() + (isOnOtherThread() ? " on another thread, which " : ", which ") + fate),
            traced.excerptOf(lost.origin(), Wording.NONE).stream().toList(),
            List.of());
    List<Finding> findings = new ArrayList<>();
    findings.add(Finding.of(new Cause.Named(account, !isCaught() && (timedOut || isUnmeant()))));
    traced
        .step(
            lost.origin(),
            words ->
                isCheck() ? "This assertion failed." : behind(words) + " threw " + type() + ".")
        .ifPresent(findings::add);
    handler.ifPresent(
        place ->
            findings.add(
                new Finding.Step(place, Wording.of("It was caught here, and the run went on."))));
    return findings;
  }

  private boolean isSuspect(IntPredicate isUsual, boolean anyPassing) {
    if (isCheck()) {
      return !isCaught() && isLastOfItsLine();
    } else if (type().equals(InterruptedException.class.getSimpleName())) {
      return false; // The end of a test interrupts the threads that it has left.
    } else if (!isCaught()) {
      // A library may well handle what the project throws on purpose.
      return isUnmeant() || !isUsual.test(lost.origin()) || !isThrowStatement();
    }
    // A handler that makes the wrong value may well be meant, and the chain shows it.
    return !isUsual.test(lost.handler())
        && (isUnmeant() || (anyPassing && !isInSlice(lost.handler())));
  }

  private boolean isCaught() {
    return lost.handler() >= 0;
  }

  private boolean isCheck() {
    return traced.trace().site(lost.origin()).role != Site.Role.THROW;
  }

  private boolean isUnmeant() {
    return UNMEANT.matcher(type()).matches();
  }

  private String type() {
    return isCheck() ? "a failed assertion" : traced.thrownAt(lost.origin());
  }

  private boolean isThrowStatement() {
    return traced.instructionOf(lost.origin()).filter(own -> own.kind == Kind.THROW).isPresent();
  }

  /** An assertion that is tried until it holds fails at first. */
  private boolean isLastOfItsLine() {
    DependenceGraph graph = traced.trace().graph();
    int line = graph.statement(lost.origin()).line();
    return IntStream.range(lost.origin() + 1, traced.run().criterion())
        .noneMatch(node -> graph.statement(node).line() == line);
  }

  /** Whatever a handler does is controlled by what threw. */
  private boolean isInSlice(int handler) {
    return traced.run().nodes(Map.of()).get(traced.trace().graph().operand(handler, 0));
  }

  private String behind(NodeWording words) {
    DependenceGraph graph = traced.trace().graph();
    int value =
        graph.operandCount(lost.origin()) == 0
            ? DependenceGraph.NONE
            : graph.operand(lost.origin(), 0);
    return value >= 0 && words.value(value).equals("null") && !words.name(value).isEmpty()
        ? words.name(value) + " was null, so this line"
        : "This line";
  }

  /** It is if the call in which the test failed had begun, and does not lead to it. */
  private boolean isOnOtherThread() {
    CallTree calls = new CallTree(traced.run());
    DependenceGraph graph = traced.trace().graph();
    CallTree.Call own = outermostOf(calls.callOf(lost.origin()));
    CallTree.Call ofTest = outermostOf(calls.callOf(graph.operand(traced.run().criterion(), 0)));
    return own != null && ofTest != null && own != ofTest && ofTest.entry < own.entry;
  }

  private static CallTree.@Nullable Call outermostOf(CallTree.@Nullable Call innermost) {
    CallTree.Call call = innermost;
    while (call != null && call.parent != null) {
      call = call.parent;
    }
    return call;
  }
}
