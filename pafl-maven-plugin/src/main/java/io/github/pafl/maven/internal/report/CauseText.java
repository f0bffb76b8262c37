package io.github.pafl.maven.internal.report;

import io.github.pafl.engine.internal.explanation.model.CauseView;
import io.github.pafl.engine.internal.recording.Failure;
import io.github.pafl.engine.internal.recording.TestResult;
import io.github.pafl.engine.internal.warning.Warnings;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/** A cause as lines of plain text, for the console and for whatever quotes it. */
public final class CauseText {
  static final int EXCERPTS = 3;
  private static final int MAX_LINE = 160;

  private CauseText() {}

  /**
   * What follows its first sentence, with at most so many of each part. The places are stack
   * frames, which every IDE turns into links.
   */
  public static List<String> details(CauseView cause, int excerpts, int diffLines, int notes) {
    List<String> text = new ArrayList<>();
    for (CauseView.Excerpt excerpt : Phrases.first(excerpts, cause.excerpts())) {
      text.add("at " + excerpt.frame());
      Phrases.first(diffLines, excerpt.diff())
          .forEach(line -> text.add(Failure.cut(line.replace("\t", "    "), MAX_LINE)));
      if (excerpt.diff().size() > diffLines) {
        text.add("...");
      }
      if (notes > 0 && !excerpt.reason().isEmpty()) {
        text.add("(" + Failure.cut(excerpt.reason(), MAX_LINE) + ")");
      }
    }
    if (cause.excerpts().size() > excerpts) {
      text.add("... and " + Warnings.count(cause.excerpts().size() - excerpts, "more place"));
    }
    if (notes > 0) {
      text.addAll(because(cause));
    }
    Phrases.first(notes, cause.notes()).forEach(note -> text.add(Failure.cut(note, 10 * MAX_LINE)));
    return text;
  }

  /** The steps from the cause to the failure, under their title. */
  static List<String> because(CauseView cause) {
    List<CauseView.Excerpt> steps = cause.because().steps();
    Function<CauseView.Excerpt, String> placeOf =
        step -> step.path().getFileName() + ":" + step.place().line();
    int width = steps.stream().map(placeOf).mapToInt(String::length).max().orElse(0);
    return Stream.concat(
            Stream.of(cause.because().title() + ":").filter(any -> !steps.isEmpty()),
            steps.stream()
                .map(
                    step ->
                        ("  %-" + width + "s  %s")
                            .formatted(
                                placeOf.apply(step), Failure.cut(step.reason(), 3 * MAX_LINE))))
        .toList();
  }

  static String names(List<TestResult> tests) {
    return Warnings.some(
        tests.stream().map(test -> Failure.cut(test.shortName(), MAX_LINE)).distinct().toList());
  }
}
