package io.github.pafl.engine.internal.investigation.message;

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
import java.util.function.UnaryOperator;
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
          Optional<Boolean> passes = passesWith(conflict.get().wantedJar(), used, test, context);
          return List.of(
              stepOf(conflict.get(), user, used, jvm, passes.orElse(true)),
              pinOf(conflict.get(), used, test, passes));
        }
      }
    }
    return List.of();
  }

  /** A conflict whose pin did not help may be beside the point, and is only a remark. */
  private static Finding stepOf(
      Dependencies.Conflict conflict,
      LibraryJar user,
      LibraryJar used,
      JvmDescription jvm,
      boolean mayMatter) {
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
                        : "comes through " + String.join(" > ", conflict.path()));
    List<String> artifacts =
        Stream.concat(
                conflict.path().stream()
                    .filter(any -> !conflict.managed())
                    .map(step -> step.split(" ", -1)[0]),
                Stream.of(used.name(), user.name()))
            .toList();
    return Libraries.inPom(jvm, artifacts)
        .filter(any -> mayMatter)
        .<Finding>map(line -> new Finding.Step(line.place(), Wording.of(text)))
        .orElse(remark(text));
  }

  private static Finding pinOf(
      Dependencies.Conflict conflict, LibraryJar used, TestCase test, Optional<Boolean> passes) {
    String pin = conflict.coordinates() + ":" + conflict.wanted();
    String where = conflict.path().isEmpty() ? " in the pom" : " in dependencyManagement";
    UnaryOperator<String> sentence =
        name ->
            passes.isEmpty()
                ? "To pin " + pin + where + " may help. That has not been tried."
                : passes.get()
                    ? "With %s %s, %s passed. Pin %s%s."
                        .formatted(used.name(), conflict.wanted(), name, pin, where)
                    : "To pin " + pin + " is not enough: " + name + " did not pass with it.";
    return new Finding.Remark(new Wording(test.result().shortName(), "the test").map(sentence));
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
