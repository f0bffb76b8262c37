package io.github.pafl.engine.internal.investigation.message;

import static java.util.stream.Collectors.joining;

import io.github.pafl.agent.internal.journal.JvmDescription;
import io.github.pafl.engine.internal.investigation.Dependencies;
import io.github.pafl.engine.internal.investigation.Depth;
import io.github.pafl.engine.internal.investigation.Investigation;
import io.github.pafl.engine.internal.investigation.InvestigationContext;
import io.github.pafl.engine.internal.protocol.Condition;
import io.github.pafl.engine.internal.protocol.InAdjustedJvm;
import io.github.pafl.engine.internal.protocol.OutOfTimeException;
import io.github.pafl.engine.internal.protocol.Patience;
import io.github.pafl.engine.internal.recording.Finding;
import io.github.pafl.engine.internal.recording.Wording;
import io.github.pafl.engine.internal.recording.code.LibraryJar;
import io.github.pafl.engine.internal.run.TestCase;
import io.github.pafl.engine.internal.run.TestOutcome;
import io.github.pafl.engine.internal.warning.RerunWarnings;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Says which jars do not fit together, whatever brought them there. Where one lost to another
 * version of itself, it tries the test with the loser.
 */
public final class ConflictInvestigation implements Investigation {
  private static final int MAX_CONFLICTS = 3;

  @Override
  public Depth depth() {
    return Depth.COVERAGE;
  }

  @Override
  public String purpose() {
    return "the run with another version of a library";
  }

  @Override
  public double share() {
    return 0.5;
  }

  @Override
  public Map<TestCase, List<Finding>> investigate(
      List<TestCase> failures, InvestigationContext context) {
    Map<TestCase, List<Finding>> findings = new LinkedHashMap<>();
    Map<List<Path>, List<Finding>> byJars = new HashMap<>();
    for (List<RootCause> group : MessageInvestigation.groupsOf(failures, context)) {
      TestCase test = group.get(0).test();
      JvmDescription jvm = context.execution().fork(test.fork()).orElse(null);
      Libraries.Mismatch mismatch =
          jvm == null ? null : new Libraries(jvm.classPath).in(group.get(0)).orElse(null);
      if (jvm != null && mismatch != null) {
        List<Finding> conflict =
            byJars.computeIfAbsent(
                mismatch.jars(),
                jars ->
                    byJars.size() < MAX_CONFLICTS
                        ? conflictIn(jars, test, jvm, context)
                        : List.of());
        List<Finding> all =
            conflict.isEmpty()
                ? List.of(
                    remark(
                        mismatch.sentence()
                            + " mvn dependency:tree -Dverbose shows where each jar comes from."))
                : conflict;
        group.forEach(root -> findings.put(root.test(), all));
      }
    }
    return findings;
  }

  /** Either of two jars may be the one that wants another version of the other. */
  private static List<Finding> conflictIn(
      List<Path> jars, TestCase test, JvmDescription jvm, InvestigationContext context) {
    Dependencies dependencies = context.suite().dependencies();
    List<LibraryJar> libraries =
        jars.stream().flatMap(jar -> LibraryJar.at(jar).stream()).distinct().toList();
    for (LibraryJar used : libraries) {
      // Where the stack does not show who needs a class, a library of the same group is likeliest.
      Stream<LibraryJar> siblings =
          LibraryJar.on(jvm.classPath).stream().filter(other -> other.group().equals(used.group()));
      for (LibraryJar user : Stream.concat(libraries.stream(), siblings).distinct().toList()) {
        Optional<Dependencies.Conflict> conflict =
            dependencies == null || user.equals(used) || context.budget().isSpent()
                ? Optional.empty()
                : dependencies.between(user, used, context.budget());
        if (conflict.isPresent()) {
          return List.of(
              stepOf(conflict.get(), user, used, jvm), pinOf(conflict.get(), used, test, context));
        }
      }
    }
    return List.of();
  }

  private static Finding stepOf(
      Dependencies.Conflict conflict, LibraryJar user, LibraryJar used, JvmDescription jvm) {
    String text =
        "%s asks for %s %s, but %s won, which %s."
            .formatted(
                user.withVersion(),
                used.name(),
                conflict.wanted(),
                used.version(),
                conflict.path().isEmpty()
                    ? "the project names itself"
                    : conflict.managed()
                        ? "dependencyManagement or a BOM sets"
                        : "comes through "
                            + conflict.path().stream()
                                .map(LibraryJar::withVersion)
                                .collect(joining(" > ")));
    List<String> artifacts =
        Stream.concat(
                conflict.managed() ? Stream.of(used) : conflict.path().stream(),
                Stream.of(used, user))
            .map(LibraryJar::name)
            .toList();
    return Libraries.inPom(jvm, artifacts)
        .<Finding>map(line -> new Finding.Step(line.place(), Wording.of(text)))
        .orElse(remark(text));
  }

  private static Finding pinOf(
      Dependencies.Conflict conflict,
      LibraryJar used,
      TestCase test,
      InvestigationContext context) {
    String pin = conflict.coordinates() + ":" + conflict.wanted();
    String where = conflict.path().isEmpty() ? " in the pom" : " in dependencyManagement";
    Optional<Boolean> passes = passesWith(conflict.wantedJar(), used, test, context);
    return remark(
        passes.isEmpty()
            ? "To pin " + pin + where + " may help. That has not been tried."
            : passes.get()
                ? "With "
                    + used.name()
                    + " "
                    + conflict.wanted()
                    + ", the test passed. Pin "
                    + pin
                    + where
                    + "."
                : "To pin " + pin + " is not enough: the test did not pass with it.");
  }

  /** Empty if there is no verdict. */
  private static Optional<Boolean> passesWith(
      @Nullable Path jar, LibraryJar used, TestCase test, InvestigationContext context) {
    if (jar == null || !context.tests().contains(test)) {
      return Optional.empty();
    }
    Condition pinned =
        InAdjustedJvm.withJars(Map.of(used.jar().toString(), List.of(jar.toString())));
    try {
      return Optional.of(context.protocol().outcome(test, List.of(test), pinned, Patience.NORMAL))
          .filter(TestOutcome::hasEnded)
          .map(TestOutcome::passed);
    } catch (OutOfTimeException e) {
      context.execution().warn(RerunWarnings.outOfTime("try another version of " + used.name()));
    } catch (UncheckedIOException e) {
      // The investigations after this one meet the same, and warn of it.
    }
    return Optional.empty();
  }

  private static Finding remark(String text) {
    return new Finding.Remark(Wording.of(text));
  }
}
