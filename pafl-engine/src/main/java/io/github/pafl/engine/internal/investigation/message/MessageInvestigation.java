package io.github.pafl.engine.internal.investigation.message;

import static java.util.stream.Collectors.toSet;

import io.github.pafl.agent.internal.journal.Outcome;
import io.github.pafl.engine.internal.investigation.Depth;
import io.github.pafl.engine.internal.investigation.Investigation;
import io.github.pafl.engine.internal.investigation.InvestigationContext;
import io.github.pafl.engine.internal.investigation.RerunnableTests;
import io.github.pafl.engine.internal.recording.Account;
import io.github.pafl.engine.internal.recording.Cause;
import io.github.pafl.engine.internal.recording.DeclaredNames;
import io.github.pafl.engine.internal.recording.Finding;
import io.github.pafl.engine.internal.recording.Wording;
import io.github.pafl.engine.internal.recording.code.Accesses;
import io.github.pafl.engine.internal.recording.code.ClassFileNames;
import io.github.pafl.engine.internal.recording.code.ProjectCode;
import io.github.pafl.engine.internal.run.TestCase;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Says what the failures themselves tell of their causes. It runs nothing. */
public final class MessageInvestigation implements Investigation {

  /** Past so many different failures, no more are read. */
  private static final int MAX_GROUPS = 200;

  @Override
  public Depth depth() {
    return Depth.COVERAGE;
  }

  @Override
  public Map<TestCase, List<Finding>> investigate(
      List<TestCase> failures, InvestigationContext context) {
    Accesses accesses = new Accesses(context.execution().recording(), context.code());

    Map<TestCase, List<Finding>> findings = new LinkedHashMap<>();
    Map<String, Optional<Cause>> stale = new HashMap<>();
    for (TestCase test : failures) {
      stale
          .computeIfAbsent(test.testClass(), name -> staleOutputOf(test, context.code()))
          .ifPresent(cause -> findings.put(test, List.of(Finding.of(cause))));
    }
    for (List<RootCause> group :
        groupsOf(failures.stream().filter(test -> !findings.containsKey(test)).toList(), context)) {
      List<TestCase> skipped = skippedAfter(group, context);
      new GroupCause(group, context)
          .find(accesses, !skipped.isEmpty())
          .ifPresent(
              cause ->
                  Stream.concat(group.stream().map(RootCause::test), skipped.stream())
                      .forEach(test -> findings.put(test, List.of(Finding.of(cause)))));
    }
    return findings;
  }

  /** The failures by their root causes. */
  static List<List<RootCause>> groupsOf(List<TestCase> failures, InvestigationContext context) {
    DeclaredNames declared = new ClassFileNames(context.code().classes());
    return Groups.of(
            failures.stream()
                .sorted(Comparator.comparingInt(TestCase::index))
                .map(test -> RootCause.of(test, declared))
                .toList())
        .stream()
        .limit(MAX_GROUPS)
        .toList();
  }

  /** Maven leaves a class in place when its source has been deleted, and Surefire still runs it. */
  private static Optional<Cause> staleOutputOf(TestCase test, ProjectCode code) {
    return new ClassFileNames(code.classes())
        .sourceFileOf(test.testClass())
        .filter(
            file ->
                code.isTestClass(test.testClass())
                    && code.sourceOfClass(test.testClass()).isEmpty())
        .filter(file -> !liesAnywhereBeside(code.testClasses(), file))
        .map(
            file ->
                new Cause.Surroundings(
                    new Account(
                        "{tests} {has|have} no source, so {its|their} class is probably left from an earlier build:",
                        Wording.of(file + " is not among the sources of the tests."),
                        List.of(),
                        List.of(Wording.of("Run mvn clean, and build again."))),
                    false));
  }

  /** A compiler may take its sources from a directory that it does not tell Maven of. */
  private static boolean liesAnywhereBeside(Path testClasses, String fileName) {
    try (Stream<Path> files = Files.walk(testClasses.resolve("../..").normalize())) {
      return files.anyMatch(file -> file.endsWith(fileName));
    } catch (IOException | UncheckedIOException e) {
      return true;
    }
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
