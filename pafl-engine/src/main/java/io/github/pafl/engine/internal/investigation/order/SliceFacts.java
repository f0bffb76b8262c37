package io.github.pafl.engine.internal.investigation.order;

import io.github.pafl.agent.internal.bytecode.Access;
import io.github.pafl.agent.internal.bytecode.Kind;
import io.github.pafl.agent.internal.journal.Global;
import io.github.pafl.agent.internal.journal.Site;
import io.github.pafl.engine.internal.method.slice.DependenceGraph;
import io.github.pafl.engine.internal.method.slice.FailingRun;
import io.github.pafl.engine.internal.method.slice.Sweep;
import io.github.pafl.engine.internal.recording.Wording;
import io.github.pafl.engine.internal.recording.code.Accesses;
import io.github.pafl.engine.internal.recording.trace.LoadedTrace;
import io.github.pafl.engine.internal.recording.trace.TracedRun;
import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * What a failure's wrong value depends on outside its test: chance, and what earlier tests wrote.
 */
final class SliceFacts {
  /** How far the search goes from a written object to the static field that holds it. */
  private static final int MAX_SEARCH = 5_000;

  /**
   * Something that an earlier test wrote.
   *
   * @param deed completes "which ..."
   * @param places the test's own line, then that of the write if it is another
   */
  record Write(Wording deed, List<Accesses.At> places, boolean plain) {}

  private final TracedRun traced;
  private final LoadedTrace trace;
  private final DependenceGraph graph;
  private final FailingRun run;
  private final BitSet slice;

  SliceFacts(TracedRun traced) {
    this.traced = traced;
    trace = traced.trace();
    graph = trace.graph();
    run = traced.run();
    slice = run.nodes(Map.of());
  }

  /**
   * What the slice uses, the latest first. A race may keep a thread out of it, so any thread
   * counts.
   */
  List<Accesses.At> accesses() {
    BitSet own = new BitSet();
    own.set(run.first(), run.criterion());
    return Stream.concat(
            traced.accessesOf(slice).stream(),
            traced.accessesOf(own).stream().filter(at -> at.type() == Access.Type.THREAD))
        .distinct()
        .toList();
  }

  /** The latest write of each earlier test method that the slice reads. */
  List<Write> earlierWrites() {
    return writesReadBy(slice);
  }

  /**
   * The same for those that have made a node differ from a run without them. There are none if the
   * difference came out of a library, which may hold any state.
   */
  List<Write> writesBehind(int difference) {
    if (traced
        .instructionOf(difference)
        .filter(own -> own.kind == Kind.CALL && !own.owner().startsWith("java/"))
        .isPresent()) {
      return List.of();
    }
    BitSet alone = new BitSet();
    alone.set(difference);
    List<Write> direct = writesReadBy(graph.withJoins(alone));
    return direct.isEmpty() ? writesReadBy(Sweep.backwardSlice(graph, difference)) : direct;
  }

  private List<Write> writesReadBy(BitSet readers) {
    BitSet sources = new BitSet();
    for (int node = readers.length() - 1; node >= 0; node = readers.previousSetBit(node - 1)) {
      // A node of no line only stands for several others.
      if (node >= run.first() || (sources.get(node) && trace.site(node).code.line <= 0)) {
        for (int position = 0; position < graph.operandCount(node); position++) {
          int operand = graph.operand(node, position);
          if (operand >= 0 && operand < run.first()) {
            sources.set(operand);
          }
        }
      }
    }
    Map<String, Write> byMethod = new LinkedHashMap<>();
    for (int node = sources.length() - 1, left = 50;
        node >= 0 && left > 0;
        node = sources.previousSetBit(node - 1), left--) {
      Site site = trace.site(node);
      if ((site.role == Site.Role.WRITE || site.role == Site.Role.STATE)
          && site.code.line > 0
          && !isInInitializer(node)) {
        int caller = callerOf(node);
        byMethod.putIfAbsent(
            trace.site(caller).code.className + trace.site(caller).code.method,
            new Write(
                deedOf(node),
                IntStream.of(caller, node).mapToObj(this::placeOf).distinct().toList(),
                isGlobal(node) || (isStatic(node) && graph.hasPlainValue(node))));
      }
    }
    return List.copyOf(byMethod.values());
  }

  private Wording deedOf(int node) {
    String label = trace.site(node).label;
    String value = trace.text(node).isEmpty() ? "" : " to " + trace.text(node);
    Global global = Global.writtenAt(trace.site(node));
    if (global != null) {
      String verb =
          global == Global.FILE
              ? "changed "
              : trace.text(node).equals("null") ? "cleared " : "set ";
      return new Wording(verb + label + (verb.equals("set ") ? value : ""), verb + global.general);
    } else if (isStatic(node)) {
      String field = "set " + fieldOf(traced.accessOf(node).orElseThrow().name());
      return new Wording(field + value, field);
    }
    Optional<String> holder = holderOf(node).map(SliceFacts::fieldOf);
    Optional<String> field =
        traced
            .instructionOf(node)
            .filter(own -> own.kind == Kind.PUT_FIELD)
            .map(
                own ->
                    "set the field "
                        + own.member()
                        + " of "
                        + holder.orElse("an object that both use"));
    return field
        .map(text -> new Wording(text + value, text))
        .orElse(
            Wording.of(
                holder
                    .map(name -> "changed what " + name + " holds")
                    .orElse("changed an object that both use")));
  }

  /** As the source has it. */
  static String fieldOf(String name) {
    return name.replaceFirst(".*/", "").replace('$', '.');
  }

  private Optional<String> holderOf(int write) {
    Deque<Integer> open = new ArrayDeque<>(List.of(write));
    for (int left = MAX_SEARCH; left > 0 && !open.isEmpty(); left--) {
      int node = open.remove();
      if (!graph.hasPlainValue(node)
          && traced.instructionOf(node).filter(own -> own.kind == Kind.GET_STATIC).isPresent()) {
        return traced.accessOf(node).map(Accesses.At::name).filter(name -> !name.isEmpty());
      }
      // The first operand of a write is the value, which is held by nothing yet.
      int from = node == write && trace.site(node).mapping == Site.Mapping.COPY ? 1 : 0;
      IntStream.range(from, graph.operandCount(node))
          .map(position -> graph.operand(node, position))
          .filter(operand -> operand >= 0)
          .forEach(open::add);
    }
    return Optional.empty();
  }

  private boolean isGlobal(int node) {
    return Global.writtenAt(trace.site(node)) != null;
  }

  private boolean isStatic(int node) {
    return traced.instructionOf(node).filter(own -> own.kind == Kind.PUT_STATIC).isPresent();
  }

  /**
   * A class is initialized by whichever test uses it first, and so by the victim too when alone.
   */
  private boolean isInInitializer(int write) {
    for (int node = write, left = MAX_SEARCH;
        node >= 0 && left > 0;
        node = graph.control(node), left--) {
      if (trace.site(node).code.method.equals("<clinit>")) {
        return true;
      }
    }
    return false;
  }

  /** The line of test code that ran last. */
  private int callerOf(int write) {
    for (int node = write; node >= 0; node--) {
      if (!trace.site(node).code.main && trace.site(node).code.line > 0) {
        return node;
      }
    }
    return write;
  }

  private Accesses.At placeOf(int node) {
    return new Accesses.At(
        Access.NONE, trace.site(node).code.className, trace.site(node).code.line);
  }
}
