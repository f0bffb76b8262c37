package io.github.pafl.maven.internal.report;

import io.github.pafl.engine.internal.explanation.model.CauseView;
import io.github.pafl.engine.internal.recording.Failure;
import io.github.pafl.engine.internal.recording.TestResult;
import io.github.pafl.engine.internal.warning.Warnings;
import java.util.ArrayList;
import java.util.List;

/** A cause as lines of plain text, for the console and for whatever quotes it. */
final class CauseText {
  static final int EXCERPTS = 3;
  private static final int MAX_LINE = 160;

  private CauseText() {}

  /**
   * What follows its first sentence. The places are stack frames, which every IDE turns into links.
   */
  static List<String> details(CauseView cause) {
    List<String> text = new ArrayList<>();
    for (CauseView.Excerpt excerpt : Phrases.first(EXCERPTS, cause.excerpts())) {
      text.add("at " + excerpt.frame());
      excerpt.diff().forEach(line -> text.add(Failure.cut(line.replace("\t", "    "), MAX_LINE)));
      if (!excerpt.reason().isEmpty()) {
        text.add("(" + Failure.cut(excerpt.reason(), MAX_LINE) + ")");
      }
    }
    if (cause.excerpts().size() > EXCERPTS) {
      text.add("... and " + Warnings.count(cause.excerpts().size() - EXCERPTS, "more place"));
    }
    cause.notes().forEach(note -> text.add(Failure.cut(note, 10 * MAX_LINE)));
    return text;
  }

  static String names(List<TestResult> tests) {
    return Warnings.some(
        tests.stream().map(test -> Failure.cut(test.shortName(), MAX_LINE)).toList());
  }
}
