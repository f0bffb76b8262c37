package io.github.pafl.maven.internal.inspect;

import static java.util.Objects.requireNonNull;

import io.github.pafl.engine.internal.explanation.NamedLines;
import io.github.pafl.engine.internal.explanation.model.RankedLine;
import io.github.pafl.engine.internal.explanation.model.Report;
import io.github.pafl.engine.internal.explanation.model.RunView;
import io.github.pafl.engine.internal.ranking.recorded.Changes;
import io.github.pafl.engine.internal.recording.Failure;
import io.github.pafl.engine.internal.recording.SourceFile;
import io.github.pafl.engine.internal.recording.TestFilter;
import io.github.pafl.engine.internal.recording.TestResult;
import io.github.pafl.engine.internal.warning.Warnings;
import io.github.pafl.maven.internal.project.InspectCommand;
import io.github.pafl.maven.internal.report.AnswerText;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Answers one question about a recorded build. */
public final class Inspection {
  private static final int ROWS_OF_ANSWERS = 18;
  private static final int FAILURES = 3;
  private static final int REASONS = 5;
  private static final String NOT_TRACED =
      "No run of the failing tests was traced, so there are no values to show. Run the tests again with the default pafl.depth, and with a larger pafl.budget if time was short.";

  private final Report report;
  private final List<TestResult> failures;
  private final List<RunText> runs;
  private final Reply reply;

  /** The filter chooses the failures to speak of. The ranking stays that of the report. */
  public Inspection(Report report, TestFilter wanted, InspectCommand command) {
    this.report = report;
    reply = new Reply(command);
    // One failure of each answer goes first, and of those one that has a run.
    List<TestResult> traced =
        report.ranking().debugging().runs().stream().map(RunView::test).toList();
    failures =
        Stream.of(
                report.answers().stream()
                    .flatMap(answer -> answer.tests().stream().filter(traced::contains).limit(1)),
                traced.stream(),
                report.failures().stream())
            .flatMap(tests -> tests)
            .distinct()
            .filter(test -> wanted.isEmpty() || wanted.matches(test.id()))
            .toList();
    runs =
        failures.stream()
            .filter(traced::contains)
            .map(test -> new RunText(report.ranking().debugging().runs().get(traced.indexOf(test))))
            .toList();
  }

  /**
   * The rows of the answer.
   *
   * @param page the report's first page, beside which its patches lie
   */
  public List<String> answer(Question question, Changes changes, Path page) {
    report.warnings().stream()
        .filter(Warnings::isAboutStaleness)
        .forEach(warning -> reply.add("Warning: " + warning.text()));
    if (failures.isEmpty()) {
      return List.of("No test failed in the recorded build, so there is nothing to inspect.");
    } else if (question instanceof Question.Line line) {
      line(line.place());
    } else if (question instanceof Question.Method method) {
      method(method.name());
    } else if (question instanceof Question.Step step) {
      step(step);
    } else if (question == Question.Topic.LINES) {
      lines();
    } else if (question == Question.Topic.CHANGES) {
      new BuildReplies(report, reply).changes(changes);
    } else if (question == Question.Topic.EXPERIMENTS) {
      new BuildReplies(report, reply).experiments(failures);
    } else {
      overview(page);
    }
    return reply.text();
  }

  private void overview(Path page) {
    new AnswerText(report, page).briefly(ROWS_OF_ANSWERS).forEach(reply::add);
    List<TestResult> shown = failures.subList(0, Math.min(FAILURES, failures.size()));
    int rows = Math.min(ROWS_OF_ANSWERS, Math.max(4, reply.room() / shown.size() - 4));
    for (TestResult test : shown) {
      reply
          .add("")
          .add(Failure.cut(test.shortName(), Reply.WIDTH) + " failed: " + test.failure().brief());
      runs.stream()
          .filter(text -> text.run().test().equals(test))
          .findFirst()
          .ifPresentOrElse(
              text -> new RunReplies(text, reply).tree(rows),
              () -> reply.add("  Its calls are not at hand."));
    }
    reply.leftOut(failures.size() - shown.size(), "failing test");
    if (report.offersLines()) {
      reply.suggest("lines");
    }
    runs.stream()
        .filter(text -> text.run().firstDifference() >= 0)
        .limit(1)
        .forEach(text -> reply.suggest(text.idOf(text.run().firstDifference())));
    report.linesFor(failures).stream().limit(1).forEach(line -> reply.suggest(line.location()));
    failures.stream()
        .skip(FAILURES)
        .limit(1)
        .forEach(test -> reply.suggestTest(test.id().testClass() + "#" + test.id().method()));
    reply.suggest(report.causes().isEmpty() ? "changes" : "experiments");
  }

  private void lines() {
    List<RankedLine> lines = report.linesFor(failures);
    reply.add(
        runs.isEmpty()
            ? NOT_TRACED
            : "The likeliest lines, each with the values of its last turn that a failure depends on:");
    List<String> rows = new ArrayList<>();
    for (RankedLine line : lines.subList(0, Math.min(lines.size(), reply.room()))) {
      String values =
          turnsOf(step -> step.block() == line.block())
              .map(
                  found -> {
                    List<Integer> turn = found.getKey().likeliestOf(found.getValue());
                    return "  => "
                        + found.getKey().briefValuesOf(turn)
                        + " ["
                        + found.getKey().idOf(turn.get(0))
                        + "]";
                  })
              .orElse("");
      rows.add(
          line.places()
              + ". "
              + line.location()
              + (report.showsChances() ? " " + line.chance() : "")
              + "  "
              + Failure.cut(line.text().strip(), 100)
              + values);
    }
    rows.forEach(reply::add);
    reply.leftOut(lines.size() - rows.size(), "less likely line");
    Set<String> methods = new HashSet<>();
    lines.stream()
        .filter(line -> methods.add(line.qualifiedName()))
        .limit(FAILURES)
        .forEach(line -> reply.suggest(line.location()));
  }

  /** The turns of a line in the first run that has any. */
  private Optional<Map.Entry<RunText, List<List<Integer>>>> turnsOf(Predicate<RunView.Step> line) {
    return runs.stream()
        .map(text -> Map.entry(text, text.turnsOf(line)))
        .filter(found -> !found.getValue().isEmpty())
        .findFirst();
  }

  private void line(NamedLines place) {
    Map<SourceFile, String> labels = new LinkedHashMap<>();
    report.lines().forEach(line -> labels.putIfAbsent(line.code().file(), line.fileLabel()));
    runs.stream()
        .flatMap(text -> text.run().steps().stream())
        .map(RunView.Step::source)
        .filter(source -> source.file() != null)
        .forEach(source -> labels.putIfAbsent(source.file(), source.label()));
    List<SourceFile> files = place.filesAmong(labels.keySet(), SourceFile::name, SourceFile::path);
    if (files.isEmpty()) {
      reply.add(
          report.warnings().stream().anyMatch(Warnings::isAboutStaleness)
              ? "Either "
                  + place.file()
                  + " has been edited since the tests ran, or no failing test ran a line of it."
              : "No failing test was seen to run a line of " + place.file() + ".");
      reply.suggest("lines");
    } else if (files.size() > 1) {
      reply.add("More than one file has the name " + place.file() + ". Give more of its path:");
      reply.addAll(files.stream().map(file -> "  " + labels.get(file)).toList(), "file");
      files.forEach(file -> reply.suggest(labels.get(file) + ":" + place.first()));
    } else {
      line(files.get(0), requireNonNull(labels.get(files.get(0))), place.first());
    }
  }

  private void line(SourceFile file, String label, int number) {
    List<RankedLine> ranked =
        report.linesFor(failures).stream().filter(line -> line.code().file().equals(file)).toList();
    Optional<RankedLine> own = ranked.stream().filter(line -> line.number() == number).findFirst();
    Predicate<RunView.Step> inFile = step -> file.equals(step.source().file());
    Optional<Map.Entry<RunText, List<List<Integer>>>> turns =
        turnsOf(inFile.and(step -> step.line() == number));
    reply.add(
        label
            + ":"
            + number
            + "  "
            + Failure.cut(
                report.sources().linesOf(file).stream()
                    .skip(Math.max(0, number - 1))
                    .findFirst()
                    .orElse("")
                    .strip(),
                Reply.WIDTH));
    own.ifPresent(
        line ->
            reply.add(
                "It has place "
                    + line.places()
                    + " in the ranking"
                    + (report.showsChances()
                        ? ", and the chance that it is at fault is " + line.chance()
                        : "")
                    + ". "
                    + line.why(REASONS)));
    if (turns.isPresent()) {
      new RunReplies(turns.get().getKey(), reply).line(turns.get().getValue());
      return;
    }
    reply.add(
        own.isEmpty()
            ? "The failing tests were not seen to run this line. It may have no code of its own."
            : runs.isEmpty()
                ? NOT_TRACED
                : "It is not among the steps that are kept of the traced runs, so it has no values to show.");
    Stream.concat(
            ranked.stream().map(RankedLine::number),
            runs.stream()
                .flatMap(text -> text.run().steps().stream())
                .filter(inFile)
                .map(RunView.Step::line))
        .distinct()
        .filter(other -> other != number)
        .sorted(Comparator.comparingInt(other -> Math.abs(other - number)))
        .limit(2)
        .forEach(other -> reply.suggest(label + ":" + other));
  }

  private void method(String typed) {
    String wanted = "." + typed.toLowerCase(Locale.ROOT);
    List<String> known =
        runs.stream()
            .flatMap(text -> text.run().calls().stream())
            .map(RunView.Call::method)
            .distinct()
            .toList();
    // A call's name has no package, which the user's may have.
    List<String> names =
        known.contains(typed)
            ? List.of(typed)
            : known.stream()
                .filter(
                    name -> {
                      String own = "." + name.toLowerCase(Locale.ROOT);
                      return own.endsWith(wanted) || wanted.endsWith(own);
                    })
                .toList();
    if (runs.isEmpty()) {
      reply.add(NOT_TRACED);
    } else if (names.isEmpty()) {
      reply.add(
          "The traced runs show no call of "
              + typed
              + ". PAFL keeps only the calls of the project's own methods.");
      reply.add(
          "pafl.at takes a line (Fare.java:14), a method (Fare.of), a step (s1.57), or one of lines, changes and experiments.");
      known.stream()
          .filter(
              name ->
                  name.toLowerCase(Locale.ROOT)
                      .contains(wanted.substring(1).replaceFirst("\\.\\w+$", "")))
          .forEach(reply::suggest);
    } else if (names.size() > 1) {
      reply.add("More than one method has the name " + typed + ". Give its class too:");
      reply.addAll(names.stream().map(name -> "  " + name).toList(), "method");
      names.forEach(reply::suggest);
    } else {
      runs.stream()
          .filter(text -> !text.callsOf(names.get(0)).isEmpty())
          .limit(1)
          .forEach(text -> new RunReplies(text, reply).calls(text.callsOf(names.get(0))));
    }
  }

  /** A step's id names its run, whichever failures are chosen. */
  private void step(Question.Step step) {
    report.ranking().debugging().runs().stream()
        .filter(run -> run.number() == step.run() && step.index() < run.steps().size())
        .findFirst()
        .ifPresentOrElse(
            run -> new RunReplies(new RunText(run), reply).step(step.index()),
            () ->
                reply.add(
                    "This recording has no such step. An id holds only until the tests run again."));
  }
}
