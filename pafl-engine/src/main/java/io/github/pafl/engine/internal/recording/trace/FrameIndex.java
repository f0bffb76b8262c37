package io.github.pafl.engine.internal.recording.trace;

import io.github.pafl.engine.internal.recording.CodeLine;
import io.github.pafl.engine.internal.recording.SourceLine;
import io.github.pafl.engine.internal.recording.StackTrace;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Finds the lines of one recording in its failures' stack traces and dynamic traces. */
public final class FrameIndex {

  private final Map<SourceLine, Integer> blockAt = new HashMap<>();

  public FrameIndex(List<CodeLine> lines, int[] blockOf) {
    for (int i = 0; i < lines.size(); i++) {
      blockAt.put(new SourceLine(lines.get(i).file().name(), lines.get(i).number()), blockOf[i]);
    }
  }

  public Optional<Integer> find(StackTrace.Frame frame) {
    return find(frame.sourceName(), frame.line());
  }

  public Optional<Integer> find(String source, int line) {
    return Optional.ofNullable(blockAt.get(new SourceLine(source, line)));
  }
}
