package io.github.pafl.engine.internal.investigation.message;

import io.github.pafl.agent.internal.journal.JvmDescription;
import io.github.pafl.engine.internal.investigation.InvestigationContext;
import io.github.pafl.engine.internal.recording.Account;
import io.github.pafl.engine.internal.recording.Cause;
import io.github.pafl.engine.internal.recording.StackTrace;
import io.github.pafl.engine.internal.recording.Wording;
import io.github.pafl.engine.internal.recording.code.Accesses;
import io.github.pafl.engine.internal.recording.code.Excerpts;
import io.github.pafl.engine.internal.recording.code.ProjectCode;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/** Works out the cause of some failures that have one root, if their messages tell it. */
final class GroupCause {
  /** Within their own methods, fewer tests than this may throw alike because of an ordinary bug. */
  private static final int MANY = 5;

  private final List<RootCause> group;
  private final RootCause root;
  private final ProjectCode code;
  private final Optional<JvmDescription> jvm;

  /** The innermost line of the project on the stack. */
  private final Optional<Cause.Excerpt> frame;

  private final boolean throughMain;
  private final boolean inInitializer;
  private final boolean atStart;

  GroupCause(List<RootCause> group, InvestigationContext context) {
    this.group = group;
    root = group.get(0);
    code = context.code();
    jvm = context.execution().fork(root.test().fork());
    List<StackTrace.Cause> causes = new ArrayList<>(root.trace().causes());
    Collections.reverse(causes);
    frame =
        causes.stream()
            .flatMap(cause -> cause.frames().stream())
            .filter(each -> each.line() > 0)
            .flatMap(
                each ->
                    context
                        .code()
                        .anySourceOf(each)
                        .map(file -> Excerpts.of(file, each.line(), Wording.NONE))
                        .stream())
            .findFirst();
    throughMain =
        root.innermost().frames().stream()
            .anyMatch(each -> context.code().sourceOf(each).isPresent());
    inInitializer = !root.initializers().isEmpty() || !root.uninitialized().isEmpty();
    atStart = inInitializer || root.isInSetUp();
  }

  /** The flag says whether tests were skipped because of these. */
  Optional<Cause> find(Accesses accesses, boolean anySkipped) {
    Optional<Surroundings.Lack> lack =
        new Surroundings(accesses, jvm.map(own -> own.environment).orElse(System.getenv()))
            .in(root);
    if (lack.isPresent() || (root.isTimeout() && !(atStart && root.isWrapped()))) {
      return lack.map(this::ofSurroundings);
    }
    return new Libraries(jvm.map(own -> own.classPath).orElse(List.of()))
        .in(root)
        .map(this::ofLibraries)
        .or(() -> inProject(anySkipped));
  }

  private Cause ofSurroundings(Surroundings.Lack lack) {
    String from = frame.map(own -> ", from " + own.place().shortName()).orElse("");
    return new Cause.Shared(
        new Account(
            "{tests} failed, probably because of the surroundings and not the code:",
            lack.what().map(text -> text + "."),
            List.of(),
            List.of(root.inWords().map(text -> text + from), Wording.of(lack.remedy()))),
        true);
  }

  private Cause ofLibraries(Libraries.Mismatch mismatch) {
    List<Cause.Excerpt> places =
        jvm.flatMap(own -> Libraries.inPom(own, mismatch.artifacts())).or(() -> frame).stream()
            .toList();
    Account account =
        new Account(
            "{tests} failed since classes on the class path do not fit together:",
            root.inWords(),
            places,
            List.of());
    return atStart ? new Cause.Shared(account, true) : new Cause.Named(account, true);
  }

  private Optional<Cause> inProject(boolean anySkipped) {
    Optional<NamedPlaces.Named> named = new NamedPlaces(code).in(root);
    List<Cause.Excerpt> places =
        named
            .filter(found -> found.exact() || !throughMain)
            .map(NamedPlaces.Named::places)
            .orElse(frame.stream().toList());
    boolean severalClasses =
        group.stream().map(each -> each.test().testClass()).distinct().count() > 1;
    if (atStart
        && (group.size() > 1 || root.isWrapped() || root.test().method().isEmpty() || anySkipped)) {
      String why =
          inInitializer
              ? "a class could not be initialized"
              : "{its|their} set-up " + (root.isPlainlySetUp() ? "" : "or tear-down ") + "failed";
      // Main code that a fixture calls may have an ordinary bug, which the ranking can find.
      boolean whole =
          !(throughMain || root.isAssertion())
              || (root.isWrapped() && severalClasses)
              || root.innermost().frames().stream()
                  .filter(root.declared()::hasFrame)
                  .limit(1)
                  .anyMatch(each -> each.method().equals("<clinit>"));
      return Optional.of(
          new Cause.Shared(
              new Account(
                  "{tests} did not pass, {as|all because} " + why + ":",
                  root.inWords(),
                  places,
                  List.of()),
              whole));
    } else if (named.isPresent()) {
      return Optional.of(
          new Cause.Named(
              new Account(
                  "{tests} failed with a message that names "
                      + (named.get().places().size() > 1 ? "these places:" : "this place:"),
                  root.inWords(),
                  named.get().places(),
                  List.of()),
              named.get().exact() && !throughMain));
    }
    boolean many = group.stream().map(each -> each.test().testMethod()).distinct().count() >= MANY;
    return many && !root.isAssertion() && (root.isWrapped() || severalClasses)
        ? Optional.of(
            new Cause.Shared(
                new Account(
                    "{tests} failed with the same exception, from the same place:",
                    root.inWords(),
                    places,
                    List.of()),
                false))
        : Optional.empty();
  }
}
