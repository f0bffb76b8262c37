package io.github.pafl.maven.internal.analysis;

import io.github.pafl.engine.internal.stacktrace.FailureStack;
import io.github.pafl.maven.internal.recording.CodeLine;
import io.github.pafl.maven.internal.recording.Coverage;
import io.github.pafl.maven.internal.recording.StackTrace;
import io.github.pafl.maven.internal.recording.TestResult;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Finds the lines of one recording in its failures' stack traces. */
final class FrameIndex {
  private record Place(String source, int line) {}

  private final Map<Place, Integer> lineAt = new HashMap<>();
  private final int[] blockOf;

  FrameIndex(List<CodeLine> lines, int[] blockOf) {
    this.blockOf = blockOf;
    for (int i = 0; i < lines.size(); i++) {
      lineAt.put(new Place(lines.get(i).file().name(), lines.get(i).number()), i);
    }
  }

  FailureStack stackOf(TestResult test) {
    List<FailureStack.Thrown> thrown = new ArrayList<>();
    for (StackTrace.Cause cause : StackTrace.parse(test.failure().trace()).causes()) {
      List<Integer> blocks = cause.frames().stream().flatMap(f -> find(f, test).stream()).toList();
      if (!blocks.isEmpty()) {
        boolean direct = find(cause.frames().get(0), test).isPresent();
        thrown.add(0, new FailureStack.Thrown(cause.type(), blocks, direct));
      }
    }
    return new FailureStack(test.shortName(), thrown);
  }

  private Optional<Integer> find(StackTrace.Frame frame, TestResult test) {
    Coverage coverage = test.coverage();
    // A trace can name lines that this test never ran: its exception may be a cached one.
    return Optional.ofNullable(lineAt.get(new Place(frame.sourceName(), frame.line())))
        .filter(line -> coverage == null || coverage.lines().contains(line))
        .map(line -> blockOf[line]);
  }
}
