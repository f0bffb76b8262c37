package io.github.pafl.engine.internal.investigation.order;

import static java.util.stream.Collectors.joining;

import io.github.pafl.agent.internal.bytecode.Access;
import io.github.pafl.agent.internal.journal.Global;
import io.github.pafl.engine.internal.investigation.InvestigationContext;
import io.github.pafl.engine.internal.recording.Account;
import io.github.pafl.engine.internal.recording.Cause;
import io.github.pafl.engine.internal.recording.TestCommand;
import io.github.pafl.engine.internal.recording.TestId;
import io.github.pafl.engine.internal.recording.Wording;
import io.github.pafl.engine.internal.recording.code.Accesses;
import io.github.pafl.engine.internal.recording.code.ClassFileNames;
import io.github.pafl.engine.internal.recording.code.Excerpts;
import io.github.pafl.engine.internal.run.TestCase;
import io.github.pafl.engine.internal.warning.Warnings;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** Puts a dependence on other tests into words, with the state that it goes through. */
final class OrderCauses {
  /** Of more tests than these that may have left something, none is worth naming. */
  private static final int FEW_SUSPECTS = 3;

  private final InvestigationContext context;
  private final SharedState state;

  OrderCauses(InvestigationContext context, SharedState state) {
    this.context = context;
    this.state = state;
  }

  /**
   * The cause, given the writes of the other tests that the failure has read.
   *
   * @param shown whether a comparison has shown that those writes make the difference
   */
  Cause of(OrderSearch.Found found, TestCase test, List<SliceFacts.Write> read, boolean shown) {
    List<TestCase> others = found.prelude().before();
    List<SliceFacts.Write> writes =
        Stream.of(
                read.stream().filter(write -> shown || write.plain()).toList(),
                others.stream()
                    .flatMap(other -> guess(other, test, found.prelude()).stream())
                    .toList(),
                read)
            .filter(some -> !some.isEmpty())
            .limit(1)
            .flatMap(List::stream)
            .limit(others.size())
            .toList();
    List<Cause.Excerpt> places =
        writes.stream()
            .flatMap(write -> write.places().stream())
            .flatMap(
                at -> Excerpts.of(context.code(), at.className(), at.line(), Wording.NONE).stream())
            .distinct()
            .toList();
    boolean one = others.size() == 1;
    String which = (one ? ", which " : " together, which ") + (shown ? "" : "probably ");
    Wording detail =
        new Wording(
            namesOf(others, TestId::shortName) + deeds(writes, which, Wording::text),
            namesOf(others, this::plainNameOf) + deeds(writes, which, Wording::withoutValues));
    List<TestId> toRun =
        Stream.concat(found.needed() ? Stream.empty() : others.stream(), Stream.of(test))
            .map(TestCase::id)
            .toList();
    List<Wording> notes =
        new ArrayList<>(
            List.of(
                Wording.of(
                    found.needed()
                        ? "Let the test set up what it needs by itself. If it should pass as it is, the report ranks the lines that it ran."
                        : "Let "
                            + (one
                                ? "that test put back what it changes"
                                : "those tests put back what they change")
                            + ", or let this one set what it needs.")));
    TestCommand command = context.execution().recording().provenance().command();
    if (command != null) {
      notes.add(
          new Wording(
              "To reproduce it"
                  + (found.prelude().staging().absent().isEmpty()
                      ? ""
                      : ", without the file that is left")
                  + ": "
                  + command.of(toRun),
              "The command that reproduces it is left out, as it names tests."));
    }
    boolean checked = found.check().holds();
    if (!checked) {
      notes.add(0, found.check().shortfall());
    }
    String claim =
        found.needed()
            ? "{fails|fail} alone, and {passes|pass} after"
            : "{passes|pass} alone, and {fails|fail} after";
    return new Cause.Order(
        new Account("{tests} " + (checked ? "" : "probably ") + claim, detail, places, notes),
        checked);
  }

  /**
   * For a test that has passed without the others, where no run has shown which of them matters.
   */
  Cause guessed(TestCase test, List<TestCase> earlier) {
    List<Map.Entry<TestCase, SliceFacts.Write>> suspects =
        state.likeliestFirst(earlier, test).stream()
            .flatMap(
                other ->
                    guess(other, test, Prelude.NONE).map(write -> Map.entry(other, write)).stream())
            .limit(FEW_SUSPECTS + 1)
            .toList();
    List<Cause.Excerpt> places =
        suspects.stream()
            .filter(any -> suspects.size() <= FEW_SUSPECTS)
            .flatMap(
                suspect -> {
                  Accesses.At at = suspect.getValue().places().get(0);
                  Wording deed = suspect.getValue().deed();
                  String words = "%s ran before, and may have %s here";
                  TestId other = suspect.getKey().id();
                  return Excerpts.of(
                      context.code(),
                      at.className(),
                      at.line(),
                      new Wording(
                          words.formatted(other.shortName(), deed.text()),
                          words.formatted(plainNameOf(other), deed.withoutValues())))
                      .stream();
                })
            .toList();
    return new Cause.Order(
        new Account(
            "{tests} passed when {it|they} ran again without the passing tests, with nothing changed. So the cause is probably another test, or chance.",
            places,
            List.of()),
        false);
  }

  private String deeds(
      List<SliceFacts.Write> writes, String which, Function<Wording, String> form) {
    return writes.isEmpty()
        ? "."
        : writes.stream()
            .map(
                write ->
                    form.apply(write.deed())
                        + write.places().stream()
                            .limit(1)
                            .flatMap(
                                at ->
                                    Excerpts.of(
                                        context.code(), at.className(), at.line(), Wording.NONE)
                                        .stream())
                            .map(place -> " at " + place.place().shortName())
                            .collect(joining()))
            .collect(joining(" and ", which, "."));
  }

  /** From the bytecode alone. */
  private Optional<SliceFacts.Write> guess(TestCase writer, TestCase reader, Prelude prelude) {
    List<Accesses.At> closed =
        state.of(writer).stream()
            .filter(at -> at.type() == Access.Type.CLOSE && !state.of(reader).contains(at))
            .toList();
    return state.of(writer).stream()
        .filter(at -> at.type() == Access.Type.STATIC_MOCK)
        .filter(at -> closed.stream().noneMatch(close -> close.name().startsWith("org/mockito/")))
        .map(at -> deed("left a static mock open", at))
        .findFirst()
        .or(() -> guessWrite(writer, reader, prelude))
        .or(
            () ->
                closed.stream()
                    .map(at -> deed("closed the " + SliceFacts.fieldOf(at.name()), at))
                    .findFirst());
  }

  private static SliceFacts.Write deed(String words, Accesses.At at) {
    return new SliceFacts.Write(Wording.of(words), List.of(at), false);
  }

  /** A library may read the JVM's own settings where no trace sees it. */
  private Optional<SliceFacts.Write> guessWrite(TestCase writer, TestCase reader, Prelude prelude) {
    return Stream.concat(
            state.writesFor(writer, reader).stream(),
            state.of(writer).stream()
                .filter(at -> at.type() == Access.Type.WRITE && at.global() != null))
        .findFirst()
        .map(
            at -> {
              Global global = at.global();
              String general = global != null ? global.general : SliceFacts.fieldOf(at.name());
              String name =
                  global == Global.FILE
                      ? prelude.staging().absent().stream()
                          .map(file -> Global.FILE.label(file.toFile().getName()))
                          .findFirst()
                          .orElse(general)
                      : general;
              return new SliceFacts.Write(
                  new Wording("changed " + name, "changed " + general), List.of(at), false);
            });
  }

  private static String namesOf(List<TestCase> tests, Function<TestId, String> name) {
    List<String> names = tests.stream().map(test -> name.apply(test.id())).toList();
    return names.size() == 2 ? String.join(" and ", names) : Warnings.some(names);
  }

  /** A display name may hold values, but a class's name cannot. */
  private String plainNameOf(TestId test) {
    return new ClassFileNames(context.code().classes()).hasMethod(test.testClass(), test.method())
        ? TestId.of(test.testClass(), test.method()).shortName()
        : "another test";
  }
}
