package io.github.pafl.engine.internal.investigation.change;

import io.github.pafl.agent.internal.journal.JvmDescription;
import io.github.pafl.engine.internal.change.ChangedFiles;
import io.github.pafl.engine.internal.change.Edit;
import io.github.pafl.engine.internal.change.FileChange;
import io.github.pafl.engine.internal.investigation.Comparisons;
import io.github.pafl.engine.internal.investigation.InvestigationContext;
import io.github.pafl.engine.internal.investigation.Tracing;
import io.github.pafl.engine.internal.investigation.VariantBuilds;
import io.github.pafl.engine.internal.protocol.Condition;
import io.github.pafl.engine.internal.protocol.OutOfTimeException;
import io.github.pafl.engine.internal.recording.Finding;
import io.github.pafl.engine.internal.recording.Location;
import io.github.pafl.engine.internal.recording.StackTrace;
import io.github.pafl.engine.internal.recording.StoredTrace;
import io.github.pafl.engine.internal.recording.Wording;
import io.github.pafl.engine.internal.recording.trace.Comparison;
import io.github.pafl.engine.internal.run.TestCase;
import io.github.pafl.engine.internal.warning.RerunWarnings;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;

/** Works out how a change has led to a failure, once a test has passed without it. */
final class Reasons {
  /** A default budget buys the reason for an edit of code only if a run takes no longer. */
  private static final Duration QUICK = Duration.ofSeconds(2);

  private final InvestigationContext context;
  private final VariantBuilds builds;
  private final Comparisons comparisons;

  Reasons(InvestigationContext context, VariantBuilds builds) {
    this.context = context;
    this.builds = builds;
    comparisons = new Comparisons(context);
  }

  /** The reason goes to the first of the tests. Others may get their traces on the way. */
  Map<TestCase, List<Finding>> of(BaseSearch.Mended mended) {
    TestCase test = mended.tests().get(0);
    ChangedFiles files = FileChange.undoing(mended.undone());
    List<Finding> own = new ArrayList<>();
    Optional<Condition> withOldLibraries = libraries(mended, files, own::add);
    boolean isCode = mended.undone().stream().allMatch(edit -> edit.file().isCode());
    Map<TestCase, List<Finding>> findings = new LinkedHashMap<>();
    Optional<Comparisons.Result> compared = Optional.empty();
    if (mended.checked()) {
      if ((isQuick(List.of(test)) || !isCode)
          && context.budget().hasRoomFor(timeOf(List.of(test)).multipliedBy(2))) {
        findings.putAll(
            Tracing.of(isQuick(mended.tests()) ? mended.tests() : List.of(test), context));
        StoredTrace failing =
            Finding.among(findings.getOrDefault(test, List.of()), Finding.Traced.class)
                .map(Finding.Traced::trace)
                .findFirst()
                .orElse(null);
        compared =
            comparisons.with(
                withOldLibraries.orElseGet(() -> builds.conditionOf(files, false)),
                test,
                failing,
                Comparison.Contrast.BEFORE);
      } else {
        comparisons.warnOfTime();
      }
    }
    own.addAll(findings.getOrDefault(test, List.of()));
    compared.ifPresent(result -> own.addAll(result.findings()));
    if (!isCode
        && compared.map(result -> result.comparison().steps()).orElse(List.of()).isEmpty()) {
      throwOf(test).ifPresent(own::add);
    }
    findings.put(test, own);
    return findings;
  }

  /**
   * Tells which libraries the change has brought and, if it is known, how to do without those that
   * matter.
   */
  private Optional<Condition> libraries(
      BaseSearch.Mended mended, ChangedFiles files, Consumer<Finding> findings) {
    TestCase test = mended.tests().get(0);
    JvmDescription jvm = context.execution().fork(test.fork()).orElse(null);
    List<Location> poms =
        mended.undone().stream()
            .map(Edit::place)
            .filter(place -> place.file().endsWith("pom.xml"))
            .toList();
    if (jvm == null || poms.isEmpty()) {
      return Optional.empty();
    }
    Consumer<String> tell =
        text ->
            findings.accept(
                poms.size() == 1
                    ? new Finding.Step(poms.get(0), Wording.of(text))
                    : new Finding.Remark(Wording.of(text)));
    List<LibraryUpdate> updates =
        builds
            .classPathOf(files, jvm)
            .map(old -> LibraryUpdate.between(old, jvm.classPath))
            .orElse(List.of());
    if (updates.size() < 2) {
      updates.forEach(update -> tell.accept("The change " + update.inWords() + "."));
      return Optional.empty();
    }
    LibrarySearch search = new LibrarySearch(updates, jvm.classPath, test, context.protocol());
    try {
      search.run();
    } catch (OutOfTimeException e) {
      context.execution().warn(RerunWarnings.outOfTime("find the fewest libraries that matter"));
    } catch (UncheckedIOException e) {
      // The cause stands, with all of its libraries.
    }
    tell.accept(search.inWords());
    return search.passing();
  }

  /** Without a comparison, the stack still shows where the project has met an exception. */
  private Optional<Finding> throwOf(TestCase test) {
    StackTrace.Cause root =
        test.stack().causes().stream().reduce((outer, inner) -> inner).orElse(null);
    if (root == null) {
      return Optional.empty();
    }
    Wording text =
        Wording.of("This line now throws " + root.type().replaceFirst(".*\\.", "") + ".");
    return root.frames().stream()
        .filter(frame -> frame.line() > 0 && !root.isAssertion())
        .flatMap(
            frame ->
                context
                    .code()
                    .anySourceOf(frame)
                    .map(file -> Location.of(file.path(), frame.line()))
                    .stream())
        .findFirst()
        .map(place -> new Finding.Step(place, text));
  }

  private boolean isQuick(List<TestCase> tests) {
    return !context.budget().isDefault() || timeOf(tests).compareTo(QUICK) <= 0;
  }

  private Duration timeOf(List<TestCase> tests) {
    return context.durationOf(tests).plus(context.seen().startUpOf(tests));
  }
}
