package io.github.pafl.maven.internal.analysis;

import io.github.pafl.engine.internal.stacktrace.FailureStack;
import io.github.pafl.maven.internal.recording.CodeLine;
import io.github.pafl.maven.internal.recording.StackTrace;
import io.github.pafl.maven.internal.recording.TestResult;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Finds the lines of one recording in its failures' stack traces and dynamic traces. */
final class FrameIndex {
  private record Location(String source, int line) {}

  private final Map<Location, Integer> blockAt = new HashMap<>();

  FrameIndex(List<CodeLine> lines, int[] blockOf) {
    for (int i = 0; i < lines.size(); i++) {
      blockAt.put(new Location(lines.get(i).file().name(), lines.get(i).number()), blockOf[i]);
    }
  }

  FailureStack stackOf(TestResult test) {
    List<FailureStack.Thrown> thrown = new ArrayList<>();
    for (StackTrace.Cause cause : StackTrace.parse(test.failure().trace()).causes()) {
      List<Integer> blocks = cause.frames().stream().flatMap(f -> find(f).stream()).toList();
      if (!blocks.isEmpty()) {
        boolean direct = find(cause.frames().get(0)).isPresent();
        thrown.add(0, new FailureStack.Thrown(cause.type(), blocks, direct));
      }
    }
    return new FailureStack(test.shortName(), thrown);
  }

  private Optional<Integer> find(StackTrace.Frame frame) {
    return find(frame.sourceName(), frame.line());
  }

  Optional<Integer> find(String source, int line) {
    return Optional.ofNullable(blockAt.get(new Location(source, line)));
  }
}
