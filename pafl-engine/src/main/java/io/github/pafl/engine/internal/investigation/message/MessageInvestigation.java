package io.github.pafl.engine.internal.investigation.message;

import static java.util.stream.Collectors.toSet;

import io.github.pafl.agent.internal.journal.JvmDescription;
import io.github.pafl.agent.internal.journal.Outcome;
import io.github.pafl.engine.internal.investigation.Depth;
import io.github.pafl.engine.internal.investigation.Investigation;
import io.github.pafl.engine.internal.investigation.InvestigationContext;
import io.github.pafl.engine.internal.investigation.RerunnableTests;
import io.github.pafl.engine.internal.recording.Cause;
import io.github.pafl.engine.internal.recording.DeclaredNames;
import io.github.pafl.engine.internal.recording.Finding;
import io.github.pafl.engine.internal.recording.StackTrace;
import io.github.pafl.engine.internal.recording.Wording;
import io.github.pafl.engine.internal.recording.code.Accesses;
import io.github.pafl.engine.internal.recording.code.ClassFileNames;
import io.github.pafl.engine.internal.recording.code.Excerpts;
import io.github.pafl.engine.internal.recording.code.ProjectCode;
import io.github.pafl.engine.internal.run.TestCase;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Says what the failures themselves tell of their causes. It runs nothing. */
public final class MessageInvestigation implements Investigation {
  /** Within their own methods, fewer tests than this may throw alike because of an ordinary bug. */
  private static final int MANY = 5;

  /** Past so many different failures, no more are read. */
  private static final int MAX_GROUPS = 200;

  @Override
  public Depth depth() {
    return Depth.COVERAGE;
  }

  @Override
  public String activity() {
    return "";
  }

  @Override
  public List<TestCase> choose(List<TestCase> failures) {
    return failures;
  }

  @Override
  public Map<TestCase, List<Finding>> investigate(
      List<TestCase> failures, InvestigationContext context) {
    Accesses accesses = new Accesses(context.execution().recording(), context.code());
    DeclaredNames declared = new ClassFileNames(context.code().classes());
    Map<TestCase, List<Finding>> findings = new LinkedHashMap<>();
    for (List<RootCause> group :
        Groups.of(
                failures.stream()
                    .sorted(Comparator.comparingInt(TestCase::index))
                    .map(test -> RootCause.of(test, declared))
                    .toList())
            .stream()
            .limit(MAX_GROUPS)
            .toList()) {
      causeOf(group, context, accesses)
          .ifPresent(
              cause ->
                  Stream.concat(
                          group.stream().map(RootCause::test),
                          skippedAfter(group, context).stream())
                      .forEach(
                          test -> findings.put(test, List.of(Finding.of(cause.kind(), cause)))));
    }
    return findings;
  }

  private static Optional<Cause> causeOf(
      List<RootCause> group, InvestigationContext context, Accesses accesses) {
    RootCause root = group.get(0);
    Optional<JvmDescription> jvm = context.execution().fork(root.test().fork());
    Optional<Surroundings.Lack> lack =
        new Surroundings(accesses, jvm.map(own -> own.environment).orElse(System.getenv()))
            .in(root);
    Optional<Cause.Excerpt> frame = innermostFrame(root, context.code());
    if (lack.isPresent()) {
      Wording at = Wording.of(frame.map(own -> ", from " + own.place().shortName()).orElse(""));
      return Optional.of(
          new Cause(
              Cause.SHARED,
              false,
              "{tests} failed, probably because of the surroundings and not the code:",
              lack.get().what().map(text -> text + "."),
              List.of(),
              List.of(
                  root.inWords().map(text -> text + at.text()), Wording.of(lack.get().remedy())),
              true));
    }
    boolean atStart =
        !root.initializers().isEmpty() || !root.uninitialized().isEmpty() || root.isInSetUp();
    if (root.isTimeout() && !(atStart && root.isWrapped())) {
      return Optional.empty();
    }
    Optional<Libraries.Mismatch> jars =
        new Libraries(jvm.map(own -> own.classPath).orElse(List.of())).in(root);
    if (jars.isPresent()) {
      List<Cause.Excerpt> places =
          jvm
              .flatMap(
                  own ->
                      Libraries.inPom(
                          Path.of(own.properties.getOrDefault("basedir", own.directory), "pom.xml"),
                          jars.get().jars()))
              .or(() -> frame)
              .stream()
              .toList();
      return Optional.of(
          new Cause(
              atStart ? Cause.SHARED : Cause.NAMED,
              false,
              "{tests} failed since classes on the class path do not fit together:",
              root.inWords(),
              places,
              List.of(
                  Wording.of(
                      jars.get().sentence()
                          + " mvn dependency:tree -Dverbose shows where each jar comes from.")),
              true));
    }
    Optional<NamedPlaces.Named> named = new NamedPlaces(context.code()).in(root);
    boolean throughMain =
        root.innermost().frames().stream()
            .anyMatch(each -> context.code().sourceOf(each).isPresent());
    List<Cause.Excerpt> places =
        named
            .filter(found -> found.exact() || !throughMain)
            .map(NamedPlaces.Named::places)
            .orElse(frame.stream().toList());
    if (atStart
        && (group.size() > 1
            || root.isWrapped()
            || root.test().method().isEmpty()
            || !skippedAfter(group, context).isEmpty())) {
      String why =
          root.initializers().isEmpty() && root.uninitialized().isEmpty()
              ? "{its|their} set-up " + (root.isPlainlySetUp() ? "" : "or tear-down ") + "failed"
              : "a class could not be initialized";
      // Main code that a fixture calls may have an ordinary bug, which the ranking can find.
      boolean whole =
          !(throughMain || root.isAssertion())
              || (root.isWrapped() && classesOf(group) > 1)
              || root.innermost().frames().stream()
                  .filter(root.declared()::hasFrame)
                  .limit(1)
                  .anyMatch(each -> each.method().equals("<clinit>"));
      return Optional.of(
          new Cause(
              Cause.SHARED,
              false,
              "{tests} did not pass, {as|all because} " + why + ":",
              root.inWords(),
              places,
              List.of(),
              whole));
    } else if (named.isPresent()) {
      return Optional.of(
          new Cause(
              Cause.NAMED,
              false,
              "{tests} failed with a message that names "
                  + (named.get().places().size() > 1 ? "these places:" : "this place:"),
              root.inWords(),
              named.get().places(),
              List.of(),
              named.get().exact() && !throughMain));
    }
    return Optional.of(
            new Cause(
                Cause.SHARED,
                false,
                "{tests} failed with the same exception, from the same place:",
                root.inWords(),
                places,
                List.of(),
                false))
        .filter(
            cause ->
                !root.isAssertion()
                    && group.stream().map(each -> each.test().testMethod()).distinct().count()
                        >= MANY
                    && (root.isWrapped() || classesOf(group) > 1));
  }

  private static long classesOf(List<RootCause> group) {
    return group.stream().map(each -> each.test().testClass()).distinct().count();
  }

  private static Optional<Cause.Excerpt> innermostFrame(RootCause root, ProjectCode code) {
    List<StackTrace.Cause> causes = new ArrayList<>(root.trace().causes());
    Collections.reverse(causes);
    return causes.stream()
        .flatMap(cause -> cause.frames().stream())
        .filter(frame -> frame.line() > 0)
        .flatMap(
            frame ->
                code
                    .anySourceOf(frame)
                    .map(file -> Excerpts.of(file, frame.line(), Wording.NONE))
                    .stream())
        .findFirst();
  }

  /** TestNG skips the tests whose set-up has failed, and reports no others as skipped. */
  private static List<TestCase> skippedAfter(List<RootCause> group, InvestigationContext context) {
    Set<String> classes =
        group.stream()
            .filter(
                root ->
                    root.trace().frames().stream()
                        .anyMatch(frame -> frame.method().equals("invokeConfigurationMethod")))
            .map(root -> root.test().testClass())
            .collect(toSet());
    return classes.isEmpty()
        ? List.of()
        : RerunnableTests.all(context.suite()).stream()
            .filter(
                test ->
                    test.result().verdict() == Outcome.SKIPPED
                        && classes.contains(test.testClass()))
            .toList();
  }
}
