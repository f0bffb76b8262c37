package io.github.pafl.engine.internal.investigation.trace;

import io.github.pafl.agent.internal.journal.Site;
import io.github.pafl.engine.internal.method.flow.SourceNames;
import io.github.pafl.engine.internal.method.slice.CallTree;
import io.github.pafl.engine.internal.method.slice.DependenceGraph;
import io.github.pafl.engine.internal.method.slice.LostExceptions;
import io.github.pafl.engine.internal.recording.Account;
import io.github.pafl.engine.internal.recording.Cause;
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
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.regex.Pattern;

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

  /** Passing tests have no traces, but their coverage shows which handlers they run. */
  static Optional<SwallowedException> in(TracedRun traced, Recording recording) {
    Map<Integer, Boolean> unusual = new HashMap<>();
    IntPredicate isUnusual =
        handler ->
            unusual.computeIfAbsent(
                traced.trace().graph().statement(handler).block(),
                block ->
                    block >= 0
                        && recording.tests().stream()
                            .filter(TestResult::countsAsPassing)
                            .map(TestResult::coverage)
                            .noneMatch(
                                coverage -> coverage != null && coverage.lines().contains(block)));
    return LostExceptions.in(traced.run()).stream()
        .filter(each -> each.handler() < 0 || isUnusual.test(each.handler()))
        .filter(each -> traced.placeOf(each.origin()).isPresent())
        // The end of a test interrupts the threads that it has left.
        .filter(
            each ->
                !traced.thrownAt(each.origin()).equals(InterruptedException.class.getSimpleName()))
        .min(Comparator.comparing(each -> each.handler() >= 0))
        .map(each -> new SwallowedException(traced, each));
  }

  /** A handler that makes the wrong value may well be meant, and the chain shows it. */
  List<Finding> findings() {
    int origin = lost.origin();
    boolean isCheck = traced.trace().site(origin).role != Site.Role.THROW;
    String type = isCheck ? "a failed assertion" : traced.thrownAt(origin);
    Optional<Location> handler =
        lost.handler() < 0 ? Optional.empty() : traced.placeOf(lost.handler());
    if (handler.isPresent() && !UNMEANT.matcher(type).matches() && isInSlice(lost.handler())) {
      return List.of();
    }
    List<Finding> findings = new ArrayList<>();
    String fate =
        handler
            .map(place -> "was caught at " + place.shortName() + ", which no passing test runs.")
            .orElse("was caught by none of the project's code.");
    Account account =
        new Account(
            "{tests} probably failed because of an exception that never reached {it|them}:",
            Wording.of(
                type
                    + (isOnOtherThread(origin) ? " on another thread, which " : ", which ")
                    + fate),
            traced.excerptOf(origin, Wording.NONE).stream().toList(),
            List.of());
    findings.add(Finding.of(new Cause.Named(account, handler.isEmpty())));
    traced
        .step(
            origin,
            words -> isCheck ? "This assertion failed." : behind(words) + " threw " + type + ".")
        .ifPresent(findings::add);
    handler.ifPresent(
        place ->
            findings.add(
                new Finding.Step(place, Wording.of("It was caught here, and the run went on."))));
    return findings;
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

  /** On the test's own thread, the outermost call is of a method of the test. */
  private boolean isOnOtherThread(int node) {
    CallTree.Call call = new CallTree(traced.run()).callOf(node);
    while (call != null && call.parent != null) {
      call = call.parent;
    }
    if (call == null || call.entry < 0) {
      return false;
    }
    Site.Code outermost = traced.trace().site(call.entry).code;
    return outermost.main
        || SourceNames.isLambda(outermost.className, outermost.method, outermost.source);
  }
}
