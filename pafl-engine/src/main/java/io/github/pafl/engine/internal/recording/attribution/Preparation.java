package io.github.pafl.engine.internal.recording.attribution;

import io.github.pafl.agent.internal.journal.Fixture;
import io.github.pafl.agent.internal.journal.Selection;
import io.github.pafl.agent.internal.journal.TestName;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The code that runs between tests, and the tests that it prepares.
 *
 * <p>What runs between the start of a scope and the start of its first child, such as a {@code
 * BeforeAll} method, prepares the whole scope. What runs before a later child, such as a
 * constructor, prepares that child. What runs after the last child prepares nothing.
 */
final class Preparation {
  private final List<Span<String>> scopes = new ArrayList<>();
  private final Map<Fixture, Hits> setUps = new EnumMap<>(Fixture.class);
  private Hits gap = Hits.NONE;
  private Hits lastClosed = Hits.NONE;
  private Hits arguments = Hits.NONE;
  private @Nullable String argumentsOf;
  private boolean awaitingFirstChild;

  List<Span<String>> scopes() {
    return scopes;
  }

  void ran(Hits hits) {
    gap = gap.plus(hits);
  }

  void ranForAll(Fixture role, Hits hits) {
    setUps.merge(role, hits, Hits::plus);
  }

  void startGroup() {
    setUps.remove(Fixture.GROUP_SET_UP);
  }

  void madeArguments(Hits hits) {
    arguments = hits;
    argumentsOf = null;
  }

  /** What ran before a test set, outside any scope, was the discovery of all tests. */
  void startSet() {
    if (scopes.isEmpty()) {
      gap = Hits.NONE;
    }
  }

  void openScope(String id, long thread) {
    if (scopes.isEmpty()) {
      // An engine may call data providers and set-up methods to discover its tests.
      arguments = Hits.NONE;
    }
    Span<String> scope = new Span<>(id, thread);
    scope.add(takeGap());
    scopes.add(scope);
    awaitingFirstChild = true;
  }

  void closeScope(String id) {
    Span<String> scope = Span.removeLast(scopes, s -> s.subject.equals(id));
    if (scope != null) {
      scope.add(gap);
      // The scope's own failure, if it has one, is reported only after this.
      lastClosed = scope.hits.probes().isEmpty() ? lastClosed : scope.hits;
      gap = Hits.NONE;
      awaitingFirstChild = false;
    }
  }

  /** All that prepared the test that starts now. */
  Hits startTest(TestName name) {
    String method = name.className() + "#" + Selection.methodOf(name.name());
    if (argumentsOf != null && !argumentsOf.equals(method)) {
      arguments = Hits.NONE;
    }
    argumentsOf = method;
    return takeGap().plus(arguments).plus(enclosing());
  }

  /** All that led to a failure outside any test. */
  Hits fail() {
    Hits closed = lastClosed;
    return takeGap().plus(closed).plus(enclosing());
  }

  private Hits takeGap() {
    Hits own = gap;
    gap = Hits.NONE;
    lastClosed = Hits.NONE;
    if (awaitingFirstChild) {
      awaitingFirstChild = false;
      scopes.get(scopes.size() - 1).add(own);
      return Hits.NONE;
    }
    return own;
  }

  private Hits enclosing() {
    Hits all = Hits.NONE;
    for (Span<String> scope : scopes) {
      all = all.plus(scope.hits);
    }
    return setUps.values().stream().reduce(all, Hits::plus);
  }
}
