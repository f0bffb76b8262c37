package io.github.pafl.maven.internal.recording;

import java.util.List;

/** Takes out of a test's result all that may hold its values. */
public final class Redaction {
  private Redaction() {}

  public static Recording of(Recording recording) {
    return new Recording(
        recording.lines(),
        recording.classes(),
        recording.tests().stream().map(Redaction::of).toList(),
        recording.warnings(),
        recording.flows());
  }

  /** Without the message, the arguments in its name, and the test's source. */
  public static TestResult of(TestResult test) {
    TestId id = test.id();
    String name =
        id.method().isEmpty() || id.name().equals(id.method())
            ? id.name()
            : id.method() + (id.name().contains("[") ? "[...]" : "");
    Failure failure = test.failure();
    StoredTrace traced = failure.traced();
    return test.with(new TestId(id.className(), name, id.testClass(), id.method()))
        .with(
            new Failure(
                failure.type(),
                "",
                framesOf(failure.trace()),
                List.of(),
                traced == null || traced.experiments() == null
                    ? traced
                    : traced.with(traced.experiments().withoutValues())));
  }

  private static String framesOf(String trace) {
    StringBuilder text = new StringBuilder();
    for (StackTrace.Cause cause : StackTrace.parse(trace).causes()) {
      text.append(text.isEmpty() ? "" : "Caused by: ")
          .append(cause.type().matches("[\\w$]+(\\.[\\w$]+)+") ? cause.type() : "")
          .append('\n');
      for (StackTrace.Frame frame : cause.frames()) {
        text.append(
            "\tat %s.%s(%s:%s)\n"
                .formatted(frame.className(), frame.method(), frame.fileName(), frame.line()));
      }
    }
    return text.toString();
  }
}
