package io.github.pafl.engine.internal.recording.trace;

import io.github.pafl.agent.internal.journal.Site;
import io.github.pafl.agent.internal.journal.Trace;
import io.github.pafl.agent.internal.journal.TraceReader;
import io.github.pafl.agent.internal.journal.TracedFailure;
import io.github.pafl.engine.internal.method.slice.DependenceGraph;
import io.github.pafl.engine.internal.method.slice.FailingRun;
import io.github.pafl.engine.internal.method.slice.Statement;
import io.github.pafl.engine.internal.recording.SourceLine;
import io.github.pafl.engine.internal.recording.StoredTrace;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** A stored trace in memory, with its sites as statements about the build's lines. */
public final class LoadedTrace {
  private final Trace trace;
  private final DependenceGraph graph;
  private final Map<Integer, FailingRun> runs = new HashMap<>();

  public static LoadedTrace read(StoredTrace stored, FrameIndex lines) throws IOException {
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
    Map<SourceLine, Integer> places = new HashMap<>();
    Map<String, Integer> methods = new HashMap<>();
    List<Statement> statements = new ArrayList<>();
    for (Site site : trace.sites) {
      Site.Code code = site.code;
      statements.add(
          new Statement(
              code.line <= 0
                  ? Statement.NOWHERE
                  : places.computeIfAbsent(SourceLine.of(site), place -> places.size()),
              // Kotlin inlines main code into tests, and the standard library into both.
              lines.find(code.source, code.line).orElse(Statement.NOWHERE),
              methods.computeIfAbsent(
                  code.className + "." + code.method + code.descriptor, method -> methods.size()),
              !code.main && lines.find(code.source, code.line).isEmpty()
                  ? Statement.Origin.TEST
                  : code.method.endsWith("init>")
                      ? Statement.Origin.INITIALIZER
                      : Statement.Origin.MAIN,
              site.role,
              site.mapping,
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

  public String text(int node) {
    return trace.text(node);
  }

  /** More of a value than its text shows, or "". */
  public String fullText(int node) {
    return trace.fullText(node);
  }

  /** Whether its first nodes gave way to later ones. */
  public boolean isPartial() {
    return trace.failures.stream().anyMatch(failure -> failure.first < 0);
  }
}
