package io.github.pafl.maven.internal.inspect;

import io.github.pafl.engine.internal.explanation.model.Answer;
import io.github.pafl.engine.internal.explanation.model.Report;
import io.github.pafl.engine.internal.explanation.model.RunView;
import io.github.pafl.engine.internal.ranking.recorded.Changes;
import io.github.pafl.engine.internal.recording.Failure;
import io.github.pafl.engine.internal.recording.TestFilter;
import io.github.pafl.engine.internal.recording.TestResult;
import io.github.pafl.engine.internal.warning.Warnings;
import io.github.pafl.maven.internal.project.InspectCommand;
import io.github.pafl.maven.internal.report.AnswerText;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;

/** Answers one question about a recorded build. */
public final class Inspection {
  private static final int ROWS_OF_ANSWERS = 18;
  private static final int FAILURES = 3;

  private final Report report;
  private final ChosenFailures chosen;
  private final Reply reply;

  /** The filter chooses the failures to speak of. The ranking stays that of the report. */
  public Inspection(Report report, TestFilter wanted, InspectCommand command) {
    this.report = report;
    chosen = ChosenFailures.of(report, wanted);
    reply = new Reply(command);
  }

  /**
   * The rows of the answer.
   *
   * @param page the report's first page, beside which its patches lie
   */
  public List<String> answer(Question question, Changes changes, Path page) {
    reply.warn(report.warnings().stream().filter(Warnings::isAboutStaleness));
    if (chosen.tests().isEmpty()) {
      return reply
          .add("No test failed in the recordings of these modules, so there is nothing to inspect.")
          .rows();
    } else if (question instanceof Question.Line line) {
      new LineReplies(chosen, reply).line(line.place());
    } else if (question instanceof Question.Method method) {
      method(method.name());
    } else if (question instanceof Question.Step step) {
      step(step);
    } else if (question == Question.Topic.LINES) {
      new LineReplies(chosen, reply).likeliest();
    } else if (question == Question.Topic.CHANGES) {
      new BuildReplies(report, reply).changes(changes);
    } else if (question == Question.Topic.EXPERIMENTS) {
      new BuildReplies(report, reply).experiments(chosen.tests());
    } else {
      overview(page);
    }
    return reply.text();
  }

  private void overview(Path page) {
    List<TestResult> failures = chosen.tests();
    new AnswerText(report, page).briefly(ROWS_OF_ANSWERS, failures).forEach(reply::add);
    List<TestResult> shown = failures.subList(0, Math.min(FAILURES, failures.size()));
    int rows = Math.min(ROWS_OF_ANSWERS, Math.max(4, reply.room() / shown.size() - 4));
    for (TestResult test : shown) {
      reply
          .add("")
          .add(Failure.cut(test.shortName(), Reply.WIDTH) + " failed: " + test.failure().brief());
      chosen.runs().stream()
          .filter(text -> text.run().test().equals(test))
          .forEach(text -> new RunReplies(text, reply).tree(rows));
    }
    reply.leftOut(failures.size() - shown.size(), "failing test");
    if (chosen.runs().isEmpty()) {
      chosen.sayWhyNotTraced(reply);
    }
    if (report.offersLines()) {
      reply.suggest("lines");
    }
    chosen.runs().stream()
        .filter(text -> text.run().firstDifference() >= 0)
        .limit(1)
        .forEach(text -> reply.suggest(text.idOf(text.run().firstDifference())));
    TestResult leading = chosen.leading();
    report.answers().stream()
        .map(Answer::suspects)
        .filter(own -> !own.isEmpty() && own.tests().contains(leading))
        .limit(1)
        .forEach(own -> reply.suggest(own.best().location()));
    failures.stream().skip(FAILURES).limit(1).forEach(test -> reply.suggest("", test.id()));
    reply.suggest(report.causes().isEmpty() ? "changes" : "experiments");
  }

  private void method(String typed) {
    List<String> known =
        chosen.runs().stream()
            .flatMap(text -> text.run().calls().stream())
            .map(RunView.Call::qualified)
            .distinct()
            .toList();
    List<String> alike =
        known.stream().filter(name -> lower("." + name).endsWith(lower("." + typed))).toList();
    List<String> exact = alike.stream().filter(name -> name.endsWith(typed)).toList();
    List<String> names = exact.isEmpty() ? alike : exact;
    if (chosen.runs().isEmpty()) {
      chosen.sayWhyNotTraced(reply);
    } else if (names.isEmpty()) {
      reply.add(
          "The traced runs of "
              + chosen.label()
              + " show no call of "
              + typed
              + ". PAFL keeps only the calls of the project's own methods.");
      reply.add(
          "pafl.at takes a line (Fare.java:14), a method (Fare.of), a step (s1.57), or one of lines, changes and experiments.");
      String owner = lower("." + typed.replaceFirst("\\.\\w+$", "") + ".");
      known.stream().filter(name -> lower("." + name).contains(owner)).forEach(reply::suggest);
    } else if (names.size() > 1) {
      reply.add("More than one method has the name " + typed + ". Give more of its name:");
      reply.addAll(names.stream().map(name -> "  " + name).toList(), "method");
      names.forEach(reply::suggest);
    } else {
      List<RunText> calling =
          chosen.runs().stream().filter(text -> !text.callsOf(names.get(0)).isEmpty()).toList();
      new RunReplies(calling.get(0), reply).calls(calling.get(0).callsOf(names.get(0)));
      reply.otherRuns(calling.subList(1, calling.size()), typed);
    }
  }

  private static String lower(String text) {
    return text.toLowerCase(Locale.ROOT);
  }

  /** A step's id names its run, whichever failures are chosen. */
  private void step(Question.Step step) {
    report.ranking().debugging().runs().stream()
        .filter(run -> run.number() == step.run() && step.index() < run.steps().size())
        .findFirst()
        .ifPresentOrElse(
            run -> new RunReplies(new RunText(run, report.sources()), reply).step(step.index()),
            () ->
                reply.add(
                    "This recording has no such step. An id holds only until the tests run again."));
  }
}
