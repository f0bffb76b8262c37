package io.github.pafl.agent.internal.trace;

import io.github.pafl.agent.internal.journal.NodeLog;
import io.github.pafl.agent.internal.journal.Selection;
import io.github.pafl.agent.internal.journal.Site;
import io.github.pafl.agent.internal.journal.TraceSettings;
import io.github.pafl.agent.internal.journal.TraceWriter;
import io.github.pafl.agent.internal.journal.TracedFailure;
import io.github.pafl.agent.internal.secrets.Secrets;
import java.io.File;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The tracing of one JVM: its graph, and the failures that are still to be written with it. */
public final class Session {
  /** Beyond this, the numbers of nodes would soon overflow. */
  private static final int MAX_STEPS = 2_000_000_000;

  /** So many nodes show that a slow test spends its time in the project's code. */
  private static final int LONG_TEST = 10_000_000;

  final Program program;
  final Heap heap;
  final Interpreter interpreter;
  final Linkage linkage;
  final Exceptions exceptions;

  private final Graph graph;
  private final Assertions assertions;
  private final File directory;
  private final Secrets secrets;
  private final Consumer<Throwable> trouble;
  private final Set<ThreadState> threads = Collections.newSetFromMap(new WeakHashMap<>());
  private final List<TracedFailure> unwritten = new ArrayList<>();

  /** For each method of a test that a framework called: what it threw, or else its path. */
  private final Map<String, Integer> outcomes = new HashMap<>();

  /** The last exception that left such a method. A framework may report another in its place. */
  private int escapedFromTest;

  private int firstOfTest = 1;
  private int filesWritten;
  private boolean troubled;
  private final @Nullable Runnable tooLong;
  private final boolean withPassing;
  private boolean stopped;

  /**
   * A session that writes its traces to the directory.
   *
   * @param secrets to leave out of them. It may still be filled.
   * @param trouble is told of the first error of the tracer's own
   * @param tooLong is run if the settings let no test outgrow the trace, and one does
   */
  public Session(
      Program program,
      TraceSettings settings,
      File directory,
      Secrets secrets,
      Consumer<Throwable> trouble,
      Runnable tooLong) {
    this.tooLong = settings.stopsWhenFull ? tooLong : null;
    withPassing = settings.withPassing;
    this.program = program;
    this.secrets = secrets;
    this.directory = directory;
    this.trouble = trouble;
    heap = new Heap(program);
    graph =
        new Graph(
            new NodeLog(
                settings.maxNodes,
                Math.min(Runtime.getRuntime().maxMemory() / 4, 1 << 27),
                this::makeRoom),
            program,
            settings.withValues,
            heap,
            secrets);
    StateReader state = new StateReader(graph, heap);
    CallbackLinkage callbacks = new CallbackLinkage(graph, state);
    assertions = new Assertions(graph, state);
    Library library = new Library(graph, heap, program, state, callbacks, assertions);
    interpreter = new Interpreter(graph, heap, program);
    linkage =
        new Linkage(graph, heap, state, library, callbacks, new Handovers(graph, state, threads));
    exceptions = new Exceptions(graph, heap, interpreter, library, assertions);
  }

  SecretValues secretValues() {
    return graph.taint.values;
  }

  /** Whether the value is a secret, or holds one. */
  boolean isSecret(Object value) {
    Shadow shadow = heap.find(value);
    return value instanceof String
        ? secretValues().shownFor((String) value) != null
        : shadow != null && shadow.taint != Taint.CLEAN;
  }

  int nextNode() {
    return graph.log.next();
  }

  ThreadState newThread() {
    ThreadState thread = new ThreadState();
    threads.add(thread);
    return thread;
  }

  boolean follows(Frame frame) {
    return !stopped && !frame.lost && !frame.thread.abandoned && graph.log.next() < MAX_STEPS;
  }

  /** What follows happens in this frame. */
  void resume(Frame frame) {
    graph.resume(frame);
  }

  /** A frame is about to return. */
  void returning(Frame frame) {
    if (frame.instruction().operands == 0) {
      interpreter.noteJump(frame);
    }
    linkage.leave(frame);
    if (mayBeTest(frame)) {
      outcomes.put(frame.method().node.name, graph.path(frame, Site.Role.PATH, frame.first));
    }
  }

  void escaped(Frame frame, Throwable thrown) {
    resume(frame);
    int node = exceptions.escaped(frame, thrown);
    if (mayBeTest(frame)) {
      outcomes.put(frame.method().node.name, node);
      escapedFromTest = node;
    }
  }

  void lose(Frame frame, RuntimeException cause) {
    frame.lost = true;
    report(
        new IllegalStateException(
            "in "
                + frame.method().owner.node.name
                + "."
                + frame.method().node.name
                + ", line "
                + frame.instruction().line
                + ": "
                + cause,
            cause));
  }

  /** Ends a test. With a failure, it keeps the test's wrong outputs for the next file. */
  void testEnded(
      String className, List<String> names, @Nullable Throwable failure, String stackTrace) {
    if ((failure != null || withPassing) && graph.log.next() < MAX_STEPS) {
      Nodes wrong = failure == null ? new Nodes() : wrongOutputsOf(failure, names);
      int criterion = graph.add(0, NodeLog.NONE, Value.VOID, wrong);
      // A name may hold the arguments of its invocation, and so may a frame that Cucumber makes up.
      unwritten.add(
          graph.withValues
              ? new TracedFailure(className, names, stackTrace, firstOfTest, criterion)
              : new TracedFailure(className, Collections.emptyList(), "", firstOfTest, criterion));
      String type = failure == null ? "" : failure.getClass().getName();
      for (ThreadState thread : threads) {
        thread.abandoned |=
            thread.top != null && (type.contains("Timeout") || type.contains("TimedOut"));
      }
    }
    firstOfTest = graph.log.next();
    outcomes.clear();
    graph.texts.testEnded();
    assertions.failedSoftly = new Nodes();
  }

  private Nodes wrongOutputsOf(Throwable failure, List<String> names) {
    Nodes wrong = exceptions.originsOf(failure, true).addAll(assertions.failedSoftly);
    for (int i = 0; wrong.size == 0 && i < names.size(); i++) {
      wrong.add(outcomes.getOrDefault(Selection.methodOf(names.get(i)), NodeLog.NONE));
    }
    if (wrong.size == 0) {
      wrong.add(
          escapedFromTest >= firstOfTest
              ? escapedFromTest
              : graph.path(null, Site.Role.PATH, firstOfTest));
    }
    return wrong;
  }

  /** Writes the graph, if it holds failures that no file has yet. */
  void write() {
    if (!unwritten.isEmpty()) {
      try {
        TraceWriter.write(
            new File(directory, ++filesWritten + TraceWriter.SUFFIX),
            unwritten,
            graph.withValues,
            graph.sites,
            graph.log,
            secrets::hide,
            label -> secrets.hideInLine(label, true));
      } catch (IOException e) {
        report(e);
      }
      unwritten.clear();
    }
  }

  private void makeRoom() {
    write();
    if (tooLong != null && !stopped && graph.log.next() - firstOfTest > LONG_TEST) {
      stopped = true;
      tooLong.run();
    }
  }

  private void report(Throwable cause) {
    if (!troubled) {
      troubled = true;
      trouble.accept(cause);
    }
  }

  private static boolean mayBeTest(Frame frame) {
    return !frame.method().owner.main
        && !frame.isCalledDirectly()
        && frame.calledBackLambda() == null;
  }
}
