package io.github.pafl.agent.internal.runtime;

import io.github.pafl.agent.internal.journal.Literals;
import io.github.pafl.agent.internal.journal.TestName;
import io.github.pafl.agent.internal.journal.Thrown;
import java.util.ArrayList;
import java.util.List;

/** Reads Surefire's {@code ReportEntry}, whose getters differ from version to version. */
final class ReportEntries {
  private static final int MAX_NAME_LENGTH = 1000;

  private ReportEntries() {}

  static TestName nameOf(Object entry, boolean ended) throws ReflectiveOperationException {
    List<String> names = texts(entry, "getName", "getNameText");
    return new TestName(
        texts(entry, "getSourceName", "getSourceQualifiedName", "getSourceText"),
        names,
        PlatformNodes.currentId(),
        ended && !names.isEmpty() ? Literals.cut(Arguments.of(names.get(0)), MAX_NAME_LENGTH) : "");
  }

  /** The failure's full trace, which Surefire's XML may have trimmed or filtered. */
  static Thrown thrownIn(Object entry) {
    try {
      Object safe = Getters.call(Getters.call(entry, "getStackTraceWriter"), "getThrowable");
      Object thrown = Getters.call(safe, "getTarget");
      return thrown instanceof Throwable ? Traces.thrown((Throwable) thrown) : Thrown.NOTHING;
    } catch (ReflectiveOperationException | RuntimeException e) {
      // A mocked or broken exception. The trace in the XML is used instead.
      return Thrown.NOTHING;
    }
  }

  private static List<String> texts(Object entry, String... getters)
      throws ReflectiveOperationException {
    List<String> texts = new ArrayList<>(getters.length);
    for (String getter : getters) {
      Object value = Getters.call(entry, getter);
      if (value != null) {
        String text = value.toString();
        texts.add(text.substring(0, Math.min(text.length(), MAX_NAME_LENGTH)));
      }
    }
    return texts;
  }
}
