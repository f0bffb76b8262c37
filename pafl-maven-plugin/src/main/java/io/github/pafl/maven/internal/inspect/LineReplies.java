package io.github.pafl.maven.internal.inspect;

import static java.util.Objects.requireNonNull;

import io.github.pafl.engine.internal.explanation.NamedLines;
import io.github.pafl.engine.internal.explanation.model.RankedLine;
import io.github.pafl.engine.internal.explanation.model.Report;
import io.github.pafl.engine.internal.explanation.model.RunView;
import io.github.pafl.engine.internal.recording.Failure;
import io.github.pafl.engine.internal.recording.SourceFile;
import io.github.pafl.engine.internal.recording.TestResult;
import io.github.pafl.engine.internal.warning.Warnings;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Answers about lines of code, with their ranks and their values in the runs that have them. */
final class LineReplies {
  private static final int REASONS = 5;
  private static final int SUGGESTED = 3;

  private final ChosenFailures chosen;
  private final Report report;
  private final Reply reply;

  LineReplies(ChosenFailures chosen, Reply reply) {
    this.chosen = chosen;
    this.reply = reply;
    report = chosen.report();
  }

  /** Where the failures seem to have several faults, these are the lines for the first. */
  void likeliest() {
    TestResult test = chosen.leading();
    List<RankedLine> lines = report.linesFor(List.of(test));
    List<TestResult> others =
        report.ranking().suspects().stream()
            .filter(group -> !group.tests().contains(test))
            .flatMap(group -> group.tests().stream().filter(chosen.tests()::contains).limit(1))
            .toList();
    if (!others.isEmpty()) {
      reply.add(
          "The failures seem to have several faults. This answer is about that of "
              + test.shortName()
              + ".");
    }
    list(lines, test);
    others.forEach(other -> reply.suggest("lines", other.id()));
  }

  private void list(List<RankedLine> lines, TestResult test) {
    if (chosen.runs().isEmpty()) {
      chosen.sayWhyNotTraced(reply);
    } else {
      reply.add(
          "The likeliest lines, each with the values of its last turn that a failure depends on:");
    }
    List<RunText> runs =
        chosen.runs().stream()
            .sorted(Comparator.comparing(text -> !text.run().test().equals(test)))
            .toList();
    int room = Math.max(1, reply.room());
    lines.stream()
        .limit(room)
        .forEach(
            line ->
                reply.add(
                    line.places()
                        + ". "
                        + line.location()
                        + (report.showsChances() ? " " + line.chance() : "")
                        + "  "
                        + Failure.cut(line.text().strip(), 100)
                        + runs.stream()
                            .filter(text -> text.run().has(line))
                            .findFirst()
                            .map(text -> valuesOf(line, text))
                            .orElse("")));
    reply.leftOut(lines.size() - room, "less likely line");
    Set<String> methods = new HashSet<>();
    lines.stream()
        .filter(line -> methods.add(line.qualifiedName()))
        .limit(SUGGESTED)
        .forEach(line -> reply.suggest(line.location()));
  }

  private static String valuesOf(RankedLine line, RunText text) {
    List<Integer> turn = text.likeliestOf(text.turnsOf(step -> step.block() == line.block()));
    return "  => " + text.briefValuesOf(turn) + " [" + text.idOf(turn.get(0)) + "]";
  }

  void line(NamedLines place) {
    Map<SourceFile, String> labels = new LinkedHashMap<>();
    report.lines().forEach(line -> labels.putIfAbsent(line.code().file(), line.fileLabel()));
    chosen.runs().stream()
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
                  + " has been edited since the tests ran, or "
                  + chosen.label()
                  + " ran no line of it."
              : "PAFL did not see " + chosen.label() + " run a line of " + place.file() + ".");
      reply.suggest("lines");
    } else if (files.size() > 1) {
      reply.add("More than one file has the name " + place.file() + ". Give more of its path:");
      reply.addAll(files.stream().map(file -> "  " + labels.get(file)).toList(), "file");
      files.forEach(
          file ->
              reply.suggest(labels.get(file) + (place.first() == 0 ? "" : ":" + place.first())));
    } else if (place.first() > 0) {
      line(files.get(0), requireNonNull(labels.get(files.get(0))), place.first());
    } else {
      wholeFile(files.get(0), place.file());
    }
  }

  private void wholeFile(SourceFile file, String name) {
    List<RankedLine> lines = rankedIn(file, chosen.tests());
    if (lines.isEmpty()) {
      reply.add(
          "No line of "
              + name
              + " is ranked for "
              + chosen.label()
              + ". Give a line's number after a colon to see its values.");
    } else {
      list(lines, chosen.leading());
    }
  }

  private List<RankedLine> rankedIn(SourceFile file, List<TestResult> tests) {
    return report.linesFor(tests).stream().filter(line -> line.code().file().equals(file)).toList();
  }

  private Optional<RankedLine> ranked(SourceFile file, int number, List<TestResult> tests) {
    return rankedIn(file, tests).stream().filter(line -> line.number() == number).findFirst();
  }

  private void line(SourceFile file, String label, int number) {
    Predicate<RunView.Step> onLine =
        step -> step.line() == number && file.equals(step.source().file());
    // The run to show is that of the fault which this line is likeliest to be.
    List<RunText> runs =
        chosen.runs().stream()
            .filter(text -> text.steps(onLine).findAny().isPresent())
            .sorted(
                Comparator.comparingDouble(
                    text ->
                        -ranked(file, number, List.of(text.run().test()))
                            .map(line -> line.suspect().probability())
                            .orElse(0.0)))
            .toList();
    Optional<RankedLine> own =
        ranked(file, number, runs.isEmpty() ? chosen.tests() : List.of(runs.get(0).run().test()));
    reply.add(
        label
            + ":"
            + number
            + "  "
            + Failure.cut(report.sources().lineOf(file, number), Reply.WIDTH));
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
    if (!runs.isEmpty()) {
      new RunReplies(runs.get(0), reply).line(runs.get(0).turnsOf(onLine));
      reply.otherRuns(runs.subList(1, runs.size()), label + ":" + number);
      return;
    }
    int length = report.sources().linesOf(file).size();
    if (0 < length && length < number) {
      reply.add("That file has only " + Warnings.count(length, "line") + ".");
    } else if (own.isEmpty()) {
      reply.add(
          "PAFL did not see "
              + chosen.label()
              + " run this line. Either they did not reach it, or it has no code of its own.");
    } else if (chosen.runs().isEmpty()) {
      chosen.sayWhyNotTraced(reply);
    } else {
      reply.add(
          "It is not among the steps that are kept of the traced runs of "
              + chosen.label()
              + ", so it has no values to show.");
    }
    Stream.concat(
            rankedIn(file, chosen.tests()).stream().map(RankedLine::number),
            chosen.runs().stream()
                .flatMap(text -> text.run().steps().stream())
                .filter(step -> file.equals(step.source().file()))
                .map(RunView.Step::line))
        .distinct()
        .filter(other -> other != number)
        .sorted(Comparator.comparingInt(other -> Math.abs(other - number)))
        .limit(2)
        .forEach(other -> reply.suggest(label + ":" + other));
  }
}
