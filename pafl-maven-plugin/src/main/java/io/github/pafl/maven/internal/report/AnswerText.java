package io.github.pafl.maven.internal.report;

import static io.github.pafl.maven.internal.report.SuspectText.MAX_TEXT;

import io.github.pafl.engine.internal.explanation.model.Answer;
import io.github.pafl.engine.internal.explanation.model.CauseView;
import io.github.pafl.engine.internal.explanation.model.Passage;
import io.github.pafl.engine.internal.explanation.model.RankedLine;
import io.github.pafl.engine.internal.explanation.model.Report;
import io.github.pafl.engine.internal.explanation.model.SliceView;
import io.github.pafl.engine.internal.explanation.model.Suspects;
import io.github.pafl.engine.internal.recording.Difference;
import io.github.pafl.engine.internal.recording.Failure;
import io.github.pafl.engine.internal.recording.TestResult;
import io.github.pafl.engine.internal.warning.Warnings;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The answers as the console shows them, in as much detail as some number of rows allows. */
public final class AnswerText {
  /** A longer line takes more than one row. */
  private static final int COLUMNS = 160;

  private static final int REASONS = 2;

  /** How many there may be of each thing that an answer has. */
  private enum Detail {
    FULL(CauseText.EXCERPTS, Integer.MAX_VALUE, Integer.MAX_VALUE, 5, Integer.MAX_VALUE),
    SHORT(1, 4, Integer.MAX_VALUE, 2, 4),
    BRIEF(1, 2, 0, 1, 0);

    final int excerpts;
    final int diffLines;
    final int notes;
    final int suspects;
    final int steps;

    Detail(int excerpts, int diffLines, int notes, int suspects, int steps) {
      this.excerpts = excerpts;
      this.diffLines = diffLines;
      this.notes = notes;
      this.suspects = suspects;
      this.steps = steps;
    }
  }

  private final Report report;
  private final Path page;

  public AnswerText(Report report, Path page) {
    this.report = report;
    this.page = page;
  }

  /** The first answer's sentence and places, with no detail that an experiment may yet overturn. */
  static List<String> firstGuess(List<Answer> answers) {
    CauseView cause = answers.isEmpty() ? null : answers.get(0).cause();
    List<String> places =
        cause != null && (!cause.excerpts().isEmpty() || cause.cause().isWhole())
            ? Phrases.first(CauseText.EXCERPTS, cause.excerpts()).stream()
                .map(excerpt -> "  at " + excerpt.frame())
                .toList()
            : answers.stream()
                .map(Answer::suspects)
                .filter(own -> !own.isEmpty())
                .limit(1)
                .map(own -> "  As a guess, the likeliest place is " + SuspectText.frame(own.best()))
                .toList();
    if (cause == null && places.isEmpty()) {
      return List.of();
    }
    String sentence =
        cause == null ? "No cause is known yet." : Failure.cut(cause.text(), 2 * MAX_TEXT);
    return Stream.concat(Stream.of("PAFL, so far: " + sentence), places.stream()).toList();
  }

  static int rowsOf(List<String> lines) {
    return lines.stream().mapToInt(line -> 1 + line.length() / COLUMNS).sum();
  }

  /**
   * The sentence and the first place of each answer about some tests, for a reader who has seen the
   * console or can ask for more.
   */
  public List<String> briefly(int rows, List<TestResult> tests) {
    return within(
        rows,
        Detail.BRIEF,
        report.answers().stream()
            .filter(
                answer ->
                    Stream.concat(
                            answer.tests().stream(),
                            Stream.ofNullable(answer.cause())
                                .flatMap(cause -> cause.tests().stream()))
                        .anyMatch(tests::contains))
            .toList());
  }

  List<String> within(int rows) {
    return within(rows, Detail.FULL, report.answers());
  }

  /** Shortens the later answers first, and then only counts the last ones. */
  private List<String> within(int rows, Detail most, List<Answer> all) {
    List<Answer> answers = Phrases.first(rows / 2, all);
    List<List<String>> texts = new ArrayList<>();
    answers.forEach(answer -> texts.add(of(answer, most)));
    BooleanSupplier tooLong = () -> texts.stream().mapToInt(AnswerText::rowsOf).sum() > rows;
    for (Detail detail : EnumSet.range(most, Detail.BRIEF)) {
      for (int i = texts.size() - 1; i > 0 && tooLong.getAsBoolean(); i--) {
        texts.set(i, of(answers.get(i), detail));
      }
    }
    if (most == Detail.FULL && tooLong.getAsBoolean() && rowsOf(texts.get(0)) > rows / 2) {
      texts.set(0, of(answers.get(0), Detail.SHORT));
    }
    while (tooLong.getAsBoolean() && texts.size() > 1) {
      texts.remove(texts.size() - 1);
    }
    int left = all.size() - texts.size();
    if (left > 0) {
      texts.add(List.of("PAFL: the report has " + Warnings.count(left, "more answer") + "."));
    }
    return texts.stream().flatMap(List::stream).toList();
  }

  private List<String> of(Answer answer, Detail detail) {
    CauseView cause = answer.cause();
    Suspects suspects = answer.suspects();
    List<String> text = new ArrayList<>();
    if (cause != null) {
      text.add(Failure.cut(cause.text(), 4 * MAX_TEXT));
      text.addAll(CauseText.details(cause, detail.excerpts, detail.diffLines, detail.notes));
      text.addAll(SuspectText.chain(cause.chain(), detail.steps));
    } else if (suspects.isEmpty()) {
      text.add(answer.noLead());
    } else {
      text.add(
          (suspects.methodOnly().isPresent()
                  ? "no line stands out for "
                  : "the lines most likely at fault for ")
              + Warnings.count(answer.tests().size(), "failing test"));
    }
    if (report.namesTestsOf(answer)) {
      text.add(
          (answer.tests().size() == 1 ? "Test: " : "Tests: ") + CauseText.names(answer.tests()));
    }
    text.addAll(Phrases.first(detail.notes, answer.remarks()));
    // A patch is not offered without the notes, which may say what it would do.
    if (cause != null && cause.offersPatch() && detail != Detail.BRIEF) {
      text.add(
          cause.patchPurpose()
              + ", run git apply at the repository's root with "
              + page.resolveSibling(cause.patchName()));
    }
    if (!suspects.isEmpty()) {
      text.addAll(suspects(suspects, cause != null, detail));
    } else if (cause != null && !answer.noLead().isEmpty()) {
      text.add(answer.noLead());
    }
    return IntStream.range(0, text.size())
        .mapToObj(i -> (i == 0 ? "PAFL: " : "  ") + text.get(i))
        .toList();
  }

  private List<String> suspects(Suspects suspects, boolean underCause, Detail detail) {
    List<String> text = new ArrayList<>();
    List<SliceView> lost = suspects.slicesElsewhere();
    if (!lost.isEmpty() && detail != Detail.BRIEF) {
      text.add(
          lost.get(0).elsewhere()
              + (lost.size() > 1
                  ? " The same holds for " + Warnings.count(lost.size() - 1, "more test") + "."
                  : ""));
    }
    RankedLine method = suspects.methodOnly().orElse(null);
    if (method != null) {
      text.add(
          (underCause ? "No line stands out. " : "")
              + "As a guess, the likeliest method is "
              + SuspectText.frame(method));
    } else {
      if (underCause) {
        text.add("The lines most likely at fault:");
      }
      suspects.doubt().filter(sentence -> detail != Detail.BRIEF).ifPresent(text::add);
      text.addAll(lines(suspects, detail));
    }
    SliceView.Chain chain = suspects.chain();
    TestResult test = chain == null ? suspects.tests().get(0) : chain.test();
    Difference difference = test.failure().difference();
    if (difference != null && detail == Detail.FULL) {
      text.add("In " + Failure.cut(test.shortName(), MAX_TEXT) + " the values first differ here:");
      difference.lines().forEach(line -> text.add("  " + line));
    }
    suspects.chainsToShow().forEach(each -> text.addAll(SuspectText.chain(each, detail.steps)));
    return text;
  }

  private List<String> lines(Suspects suspects, Detail detail) {
    List<String> text = new ArrayList<>();
    List<Passage> passages = suspects.shortlist(detail.suspects);
    for (Passage passage : passages) {
      text.add(
          passage.best().suspect().place().first() + ".  " + SuspectText.frame(passage.best()));
      SuspectText.source(passage, 0, report).forEach(line -> text.add("  " + line));
      if (detail != Detail.BRIEF) {
        text.add("    " + passage.best().why(REASONS));
      }
    }
    int shown = passages.stream().mapToInt(passage -> passage.lines().size()).sum();
    int lastRank = suspects.offered().get(shown - 1).rank();
    int hidden =
        (int)
            suspects.offered().stream().skip(shown).filter(line -> line.rank() == lastRank).count();
    if (hidden > 0) {
      text.add("... and " + Warnings.count(hidden, "more line") + " in the same place as the last");
    }
    return text;
  }
}
