package io.github.pafl.agent.internal.runtime;

import io.github.pafl.agent.internal.journal.Literals;
import io.github.pafl.agent.internal.journal.Thrown;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Prints stack traces in the JVM's usual form, bounded and without the user's messages. */
public final class Traces {
  private static final int MAX_CAUSES = 16;
  private static final int MAX_FRAMES = 200;

  private static final int MAX_MESSAGE = 20_000;

  private static volatile Map<String, String> relocated = Collections.emptyMap();

  private Traces() {}

  /** Has frames name relocated classes as they were compiled. */
  public static void rename(Map<String, String> compiledNames) {
    relocated = compiledNames;
  }

  /** The trace with the messages beside it, by which a later run is compared with this one. */
  public static Thrown thrown(Throwable failure) {
    List<String> messages = new ArrayList<>();
    try {
      for (Throwable each = failure;
          each != null && messages.size() < MAX_CAUSES;
          each = each.getCause()) {
        messages.add(Literals.cut(Objects.toString(each.getLocalizedMessage(), ""), MAX_MESSAGE));
      }
    } catch (RuntimeException e) {
      // A message that cannot be had will not be there the next time either.
    }
    return new Thrown(of(failure), messages);
  }

  public static String of(Throwable failure) {
    StringBuilder text = new StringBuilder();
    Throwable thrown = failure;
    for (int depth = 0; thrown != null && depth < MAX_CAUSES; depth++) {
      text.append(depth == 0 ? "" : "Caused by: ").append(thrown.getClass().getName());
      if (thrown.getClass() == NoClassDefFoundError.class
          && String.valueOf(thrown.getMessage()).matches("Could not initialize class [\\w.$]+")) {
        // The only place that names a class whose initializer failed in an earlier test.
        text.append(": ").append(thrown.getMessage());
      }
      appendFrames(text, thrown.getStackTrace());
      thrown = thrown.getCause();
    }
    return text.toString();
  }

  /** Where a thread is, as a trace with no exception type. */
  static String of(StackTraceElement[] frames) {
    StringBuilder text = new StringBuilder();
    appendFrames(text, frames);
    return text.toString();
  }

  /** The trace of a thread that is in {@code System.exit}, unless Surefire or we put it there. */
  static String ofUnexpectedExit() {
    for (StackTraceElement[] frames : Thread.getAllStackTraces().values()) {
      for (int i = 0; i + 1 < frames.length; i++) {
        if (frames[i].getClassName().equals("java.lang.System")
            && frames[i].getMethodName().equals("exit")
            && !frames[i + 1]
                .getClassName()
                .matches("(org\\.apache\\.maven\\.surefire|io\\.github\\.pafl\\.agent)\\..*")) {
          return of(frames);
        }
      }
    }
    return "";
  }

  private static void appendFrames(StringBuilder text, StackTraceElement[] frames) {
    text.append('\n');
    for (int i = 0; i < Math.min(frames.length, MAX_FRAMES); i++) {
      StackTraceElement frame = frames[i];
      text.append("\tat ").append(nameOf(frame)).append('.').append(frame.getMethodName());
      text.append('(').append(frame.getFileName()).append(':').append(frame.getLineNumber());
      text.append(")\n");
    }
  }

  private static String nameOf(StackTraceElement frame) {
    String compiled = relocated.get(frame.getClassName().replace('.', '/'));
    return compiled == null ? frame.getClassName() : compiled.replace('/', '.');
  }
}
