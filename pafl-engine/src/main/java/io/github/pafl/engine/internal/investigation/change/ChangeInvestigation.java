package io.github.pafl.engine.internal.investigation.change;

import io.github.pafl.engine.internal.change.Base;
import io.github.pafl.engine.internal.change.History;
import io.github.pafl.engine.internal.investigation.Depth;
import io.github.pafl.engine.internal.investigation.Investigation;
import io.github.pafl.engine.internal.investigation.InvestigationContext;
import io.github.pafl.engine.internal.investigation.RerunnableTests;
import io.github.pafl.engine.internal.investigation.TestSuite;
import io.github.pafl.engine.internal.investigation.VariantBuilder;
import io.github.pafl.engine.internal.investigation.VariantBuilds;
import io.github.pafl.engine.internal.recording.Cause;
import io.github.pafl.engine.internal.recording.Finding;
import io.github.pafl.engine.internal.run.TestCase;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Finds which of the user's changes broke each test, by undoing them. Where tests may not run
 * again, or the search does not settle it, it names the likeliest changes as a guess.
 */
public final class ChangeInvestigation implements Investigation {
  /** Every run must be like the control, and so has at most these failures. */
  private static final int MAX_TESTS = 200;

  private static final int MAX_CLASSES = 20;
  private static final int MAX_REASONS = 3;

  /** Its list of guesses runs nothing. The context says which tests may run for the rest. */
  @Override
  public Depth depth() {
    return Depth.COVERAGE;
  }

  @Override
  public String purpose() {
    return VariantBuilds.PURPOSE;
  }

  /** A test that has no source says nothing about the changes. */
  @Override
  public List<TestCase> choose(List<TestCase> failures) {
    return failures.stream()
        .filter(
            test ->
                test.result().failure().causes().stream()
                    .noneMatch(Cause.Surroundings.class::isInstance))
        .toList();
  }

  @Override
  public Map<TestCase, List<Finding>> investigate(
      List<TestCase> failures, InvestigationContext context) {
    TestSuite.Changes changes = context.suite().changes();
    List<Base> bases =
        changes == null ? List.of() : changes.history().bases(context.execution()::warn);
    if (changes == null || bases.isEmpty()) {
      return Map.of();
    }
    Map<TestCase, List<Finding>> findings = new LinkedHashMap<>();
    try (VariantBuilder builder = changes.builder().get()) {
      History history = changes.history();
      EditContext edits = EditContext.of(context.execution(), failures, builder);
      Causes causes = new Causes(history, edits, context.execution().secrets());
      BaseSearch search =
          new BaseSearch(bases, toRun(failures, context), context, history, builder, edits, causes);
      search.run().forEach((test, finding) -> findings.put(test, List.of(finding)));
      new Patches(context, history, builder, edits, search.provesInSharedJvm())
          .offerFor(search.checked())
          .forEach(
              (checked, offer) -> {
                Finding.Explanation cause = causes.checked(checked, offer);
                checked.result().tests().forEach(test -> findings.put(test, List.of(cause)));
                if (cause.cause().isWhole()) {
                  checked.result().tests().forEach(context.seen()::noteAnswered);
                }
              });
      Reasons reasons = new Reasons(context, search.builds());
      search.mended().stream()
          .limit(MAX_REASONS)
          .flatMap(mended -> reasons.of(mended).entrySet().stream())
          .forEach(
              more ->
                  findings.merge(
                      more.getKey(),
                      more.getValue(),
                      (cause, rest) -> Stream.concat(cause.stream(), rest.stream()).toList()));
      // No JVM may be waiting in the copy when that is deleted.
      context.runner().endWaitingJvm();
      new Guesses(bases, history, edits, search, causes, context.execution()::warn)
          .of(failures.stream().filter(test -> !findings.containsKey(test)).toList())
          .forEach((test, finding) -> findings.put(test, List.of(finding)));
    } catch (IOException e) {
      // Only the copy could not be deleted, which the next build does.
    }
    return findings;
  }

  /** To leave such a test out would not make the runs much quicker. */
  private static boolean isLikeTheRest(
      TestCase test, List<TestCase> all, InvestigationContext context) {
    List<TestCase> rest = all.stream().filter(other -> !other.equals(test)).toList();
    return rest.isEmpty()
        || (context.budget().hasRoomFor(context.durationOf(all).multipliedBy(3))
            && context.durationOf(rest).multipliedBy(2).compareTo(context.durationOf(all)) > 0);
  }

  /** One slow test must not keep the quick ones from being checked. The quickest is always kept. */
  private static List<TestCase> affordable(List<TestCase> failures, InvestigationContext context) {
    List<TestCase> kept =
        new ArrayList<>(failures.subList(0, Math.min(failures.size(), MAX_TESTS)));
    List<TestCase> slowestFirst =
        kept.stream()
            .sorted(
                Comparator.comparing((TestCase test) -> context.durationOf(List.of(test)))
                    .reversed())
            .toList();
    for (TestCase test : slowestFirst) {
      if (isLikeTheRest(test, kept, context)
          || context
              .budget()
              .hasRoomFor(context.durationOf(kept).multipliedBy(Trials.RUNS_OF_A_SEARCH))) {
        break;
      }
      kept.remove(test);
    }
    if (kept.size() < slowestFirst.size()) {
      context.execution().warn(BaseSearch.OUT_OF_TIME);
    }
    return kept;
  }

  /** In the order of the build, since a test may fail otherwise in another. */
  private static List<TestCase> toRun(List<TestCase> failures, InvestigationContext context) {
    Set<TestCase> permitted = Set.copyOf(context.tests());
    Set<String> classes = new HashSet<>();
    return RerunnableTests.byClass(
        affordable(failures.stream().filter(permitted::contains).toList(), context).stream()
            .filter(
                test ->
                    classes.contains(test.testClass())
                        || (classes.size() < MAX_CLASSES && classes.add(test.testClass())))
            .sorted(TestCase.IN_ORDER)
            .toList());
  }
}
