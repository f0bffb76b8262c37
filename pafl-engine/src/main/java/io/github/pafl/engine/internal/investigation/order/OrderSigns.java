package io.github.pafl.engine.internal.investigation.order;

import static java.util.stream.Collectors.toSet;

import io.github.pafl.agent.internal.bytecode.Access;
import io.github.pafl.agent.internal.journal.Global;
import io.github.pafl.agent.internal.journal.Outcome;
import io.github.pafl.engine.internal.investigation.InvestigationContext;
import io.github.pafl.engine.internal.investigation.TraceLoader;
import io.github.pafl.engine.internal.recording.StoredTrace;
import io.github.pafl.engine.internal.recording.code.Accesses;
import io.github.pafl.engine.internal.run.TestCase;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Looks, with no run, for signs that a failure which came back at once is no ordinary bug all the
 * same. Without such a sign it does not run again.
 */
final class OrderSigns {
  private static final int MAX_TESTS = 8;

  private final InvestigationContext context;
  private final SharedState state;
  private final TraceLoader traces;

  OrderSigns(InvestigationContext context, SharedState state) {
    traces = new TraceLoader(context.execution());
    this.context = context;
    this.state = state;
  }

  Optional<SliceFacts> sliceOf(@Nullable StoredTrace trace) {
    return traces.load(trace).map(SliceFacts::new);
  }

  boolean dependsOnChance(TestCase test) {
    List<Accesses.At> sliced =
        FlakyCauses.sourcesIn(state.of(test)).isEmpty() ? List.of() : slicedBy(test);
    boolean iterates = sliced.stream().anyMatch(at -> at.type() == Access.Type.ITERATION);
    return FlakyCauses.sourcesIn(sliced).stream()
        .anyMatch(at -> iterates || at.type() != Access.Type.SHUFFLED_HASH);
  }

  /** Whether another failing test, traced in the same JVM, set something that this one read. */
  boolean readsAnotherFailure(TestCase test, List<TestCase> failures) {
    return failures.stream().anyMatch(other -> !state.writesFor(other, test).isEmpty())
        && sliceOf(test.result().failure().traced())
            .filter(slice -> slice.earlierWrites().stream().anyMatch(SliceFacts.Write::plain))
            .isPresent();
  }

  /**
   * Passing tests that write what this one's wrong value was read from, and that it never writes.
   */
  List<TestCase> settersFor(TestCase test) {
    Set<String> read =
        state.of(test).stream()
            .filter(at -> at.type() == Access.Type.READ)
            // The locale and the time zone always have a value, so no test needs another to set
            // one.
            .filter(at -> at.global() == null || at.global().isNamed())
            .map(Accesses.At::name)
            .distinct()
            .filter(
                name ->
                    state.isEverWritten(name) && !state.has(test, Access.Type.WRITE, name::equals))
            .collect(toSet());
    if (read.isEmpty()) {
      return List.of();
    }
    read.retainAll(slicedBy(test).stream().map(Accesses.At::name).collect(toSet()));
    // One that ran before it in the build did not help there.
    return context.tests().stream()
        .filter(
            other ->
                !read.isEmpty()
                    && other.result().verdict() == Outcome.PASSED
                    && !OrderInvestigation.ranBefore(other, test))
        .filter(
            other ->
                state.writesFor(other, test).stream()
                    .anyMatch(
                        at ->
                            read.contains(at.name())
                                && (at.global() == null || sharesText(other, test))))
        .limit(MAX_TESTS)
        .toList();
  }

  /** Earlier tests, in any fork, that write files and name one of these. */
  List<TestCase> writersOf(Set<String> files, TestCase test) {
    return files.isEmpty()
        ? List.of()
        : context.tests().stream()
            .filter(
                other ->
                    TestCase.IN_ORDER.compare(other, test) < 0
                        && state.has(other, Access.Type.TEXT, files::contains)
                        && state.writesFor(other, test).stream()
                            .anyMatch(at -> at.global() == Global.FILE))
            .toList();
  }

  /** Two tests that use one property or file both have its name. */
  private boolean sharesText(TestCase one, TestCase other) {
    return state.has(
        one, Access.Type.TEXT, text -> state.has(other, Access.Type.TEXT, text::equals));
  }

  private List<Accesses.At> slicedBy(TestCase test) {
    return sliceOf(test.result().failure().traced()).map(SliceFacts::accesses).orElse(List.of());
  }
}
