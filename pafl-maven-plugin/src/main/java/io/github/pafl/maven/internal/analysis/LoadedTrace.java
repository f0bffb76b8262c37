package io.github.pafl.maven.internal.analysis;

import io.github.pafl.agent.internal.journal.Site;
import io.github.pafl.agent.internal.journal.Trace;
import io.github.pafl.agent.internal.journal.TraceReader;
import io.github.pafl.agent.internal.journal.TracedFailure;
import io.github.pafl.engine.internal.slice.DependenceGraph;
import io.github.pafl.engine.internal.slice.FailingRun;
import io.github.pafl.engine.internal.slice.Statement;
import io.github.pafl.maven.internal.recording.Recording;
import io.github.pafl.maven.internal.recording.StoredTrace;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** A stored trace in memory, with its sites as statements about the build's lines. */
public final class LoadedTrace {
  private final Trace trace;
  private final DependenceGraph graph;
  private final Map<Integer, FailingRun> runs = new HashMap<>();

  /** A trace that has just been written, over the lines of its own recording. */
  public static LoadedTrace read(Path file, Recording recording) throws IOException {
    return new LoadedTrace(
        file,
        new FrameIndex(recording.lines(), IntStream.range(0, recording.lines().size()).toArray()));
  }

  static LoadedTrace read(StoredTrace stored, FrameIndex lines) throws IOException {
    if (!Files.isRegularFile(stored.file())) {
      throw new IOException("it is missing");
    } else if (StoredTrace.checksumOf(stored.file()) != stored.checksum()) {
      throw new IOException("it is not the one that was recorded");
    }
    return new LoadedTrace(stored.file(), lines);
  }

  private LoadedTrace(Path file, FrameIndex lines) throws IOException {
    try (TraceReader reader = new TraceReader(file.toFile())) {
      trace = reader.trace();
    }
    Map<List<Object>, Integer> places = new HashMap<>();
    Map<List<String>, Integer> methods = new HashMap<>();
    List<Statement> statements = new ArrayList<>();
    for (Site site : trace.sites) {
      Site.Code code = site.code;
      statements.add(
          new Statement(
              code.line <= 0
                  ? Statement.NOWHERE
                  : places.computeIfAbsent(List.of(code.source, code.line), place -> places.size()),
              // Kotlin inlines main code into tests, and the standard library into both.
              lines.find(code.source, code.line).orElse(Statement.NOWHERE),
              methods.computeIfAbsent(
                  List.of(code.className, code.method, code.descriptor), method -> methods.size()),
              !code.main && lines.find(code.source, code.line).isEmpty()
                  ? Statement.Origin.TEST
                  : code.method.endsWith("init>")
                      ? Statement.Origin.INITIALIZER
                      : Statement.Origin.MAIN,
              Statement.Role.valueOf(site.role.name()),
              Statement.Mapping.valueOf(site.mapping.name()),
              site.type == 'V'
                  ? Statement.Type.VOID
                  : site.type == 'L' ? Statement.Type.REFERENCE : Statement.Type.PRIMITIVE));
    }
    graph =
        new DependenceGraph(
            statements, trace.site, trace.control, trace.firstOperand, trace.operands, trace.value);
  }

  public FailingRun run(int index) {
    TracedFailure failure = trace.failures.get(index);
    return runs.computeIfAbsent(
        index, i -> new FailingRun(graph, failure.first, failure.criterion));
  }

  public DependenceGraph graph() {
    return graph;
  }

  public Site site(int node) {
    return trace.sites.get(trace.site[node]);
  }

  String text(int node) {
    return trace.text(node);
  }

  /** Whether its first nodes gave way to later ones. */
  public boolean isPartial() {
    return trace.failures.stream().anyMatch(failure -> failure.first < 0);
  }
}
