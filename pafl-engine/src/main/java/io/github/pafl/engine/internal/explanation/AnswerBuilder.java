package io.github.pafl.engine.internal.explanation;

import static java.util.Objects.requireNonNull;

import io.github.pafl.engine.internal.explanation.model.Answer;
import io.github.pafl.engine.internal.explanation.model.CauseView;
import io.github.pafl.engine.internal.explanation.model.Suspects;
import io.github.pafl.engine.internal.recording.TestResult;
import io.github.pafl.engine.internal.warning.Warning;
import io.github.pafl.engine.internal.warning.Warnings;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;

/** Puts each group's lines under the cause that all its tests have, or else after all causes. */
final class AnswerBuilder {
  private AnswerBuilder() {}

  static List<Answer> of(List<CauseView> causes, List<Suspects> groups, List<Warning> warnings) {
    List<Answer> left = new ArrayList<>();
    for (Suspects group : groups) {
      Answer answer =
          new Answer(
              null,
              group.tests(),
              group,
              noLead(group, warnings),
              Remarks.on(
                  group.tests().stream().filter(test -> test.failure().causes().isEmpty()).toList(),
                  true));
      if (!group.isEmpty() || !answer.noLead().isEmpty()) {
        left.add(answer);
      }
    }
    List<Answer> answers = new ArrayList<>();
    for (CauseView cause : causes) {
      Set<TestResult> tests = Collections.newSetFromMap(new IdentityHashMap<>());
      tests.addAll(cause.tests());
      List<Answer> own =
          left.stream()
              .filter(
                  answer ->
                      answer.tests().stream()
                          .allMatch(test -> tests.contains(test) && leadsToLines(cause, test)))
              .toList();
      left.removeAll(own);
      boolean allNamed =
          own.stream().mapToInt(answer -> answer.tests().size()).sum() == tests.size();
      if (allNamed && own.size() == 1) {
        answers.add(
            new Answer(
                cause, cause.tests(), own.get(0).suspects(), own.get(0).noLead(), List.of()));
      } else {
        answers.add(
            new Answer(cause, allNamed ? List.of() : cause.tests(), Suspects.NONE, "", List.of()));
        answers.addAll(own);
      }
    }
    answers.addAll(left);
    return answers;
  }

  /** A fix is complete in itself, so the lines follow the test's other cause if it has one. */
  private static boolean leadsToLines(CauseView cause, TestResult test) {
    return !cause.proposesEdit() || ShownCauses.of(test.failure()).size() == 1;
  }

  /** Says what has been ruled out, unless there are lines, or a warning or a cause says why not. */
  private static String noLead(Suspects group, List<Warning> warnings) {
    List<TestResult> tests = group.tests();
    if (!group.isEmpty()
        || warnings.stream()
            .anyMatch(
                warning ->
                    Warnings.explainsMissingLines(warning)
                        || warning.code().equals("internal-error"))
        || tests.stream()
            .anyMatch(
                test ->
                    test.coverage() == null
                        || test.failure().causes().stream()
                            .anyMatch(cause -> !cause.excerpts().isEmpty()))) {
      return "";
    }
    boolean traced = tests.stream().allMatch(test -> test.failure().traced() != null);
    return "No lead for "
        + Warnings.count(tests.size(), "failing test")
        + ". "
        + (tests.stream().allMatch(test -> requireNonNull(test.coverage()).lines().isEmpty())
            ? "No main code was seen to run"
            : traced
                ? "What went wrong could not be followed back to any line of main code"
                : "Only declarations and set-up ran in main code")
        + (traced
            ? ", and a run without the passing tests failed in the same way, so those are not the cause"
            : "")
        + ". Look at the test itself, the resources, the annotations and the dependencies.";
  }
}
