package io.github.pafl.agent.internal.runtime;

/** Prints stack traces in the JVM's usual form, bounded and without the user's messages. */
public final class Traces {
  private static final int MAX_CAUSES = 16;
  private static final int MAX_FRAMES = 200;

  private Traces() {}

  public static String of(Throwable failure) {
    StringBuilder text = new StringBuilder();
    Throwable thrown = failure;
    for (int depth = 0; thrown != null && depth < MAX_CAUSES; depth++) {
      text.append(depth == 0 ? "" : "Caused by: ").append(thrown.getClass().getName());
      if (thrown.getClass() == NoClassDefFoundError.class) {
        // The only place that names a class whose initializer failed in an earlier test.
        text.append(": ").append(thrown.getMessage());
      }
      appendFrames(text, thrown.getStackTrace());
      thrown = thrown.getCause();
    }
    return text.toString();
  }

  /** Where a thread is now, as a trace with no exception type. */
  static String of(Thread thread) {
    StringBuilder text = new StringBuilder();
    appendFrames(text, thread.getStackTrace());
    return text.toString();
  }

  private static void appendFrames(StringBuilder text, StackTraceElement[] frames) {
    text.append('\n');
    for (int i = 0; i < Math.min(frames.length, MAX_FRAMES); i++) {
      StackTraceElement frame = frames[i];
      text.append("\tat ").append(frame.getClassName()).append('.').append(frame.getMethodName());
      text.append('(').append(frame.getFileName()).append(':').append(frame.getLineNumber());
      text.append(")\n");
    }
  }
}
