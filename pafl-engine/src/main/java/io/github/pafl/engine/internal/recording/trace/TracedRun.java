package io.github.pafl.engine.internal.recording.trace;

import io.github.pafl.agent.internal.bytecode.Access;
import io.github.pafl.agent.internal.bytecode.Instruction;
import io.github.pafl.agent.internal.journal.Site;
import io.github.pafl.engine.internal.method.slice.FailingRun;
import io.github.pafl.engine.internal.recording.Cause;
import io.github.pafl.engine.internal.recording.Finding;
import io.github.pafl.engine.internal.recording.Location;
import io.github.pafl.engine.internal.recording.SourceFile;
import io.github.pafl.engine.internal.recording.StackTrace;
import io.github.pafl.engine.internal.recording.Wording;
import io.github.pafl.engine.internal.recording.code.Accesses;
import io.github.pafl.engine.internal.recording.code.Excerpts;
import io.github.pafl.engine.internal.recording.code.ProjectCode;
import io.github.pafl.engine.internal.recording.outline.Outline;
import io.github.pafl.engine.internal.recording.outline.Outlines;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.IntFunction;

/** One run of a trace, beside the class files and the sources that it ran. */
public final class TracedRun {
  private final LoadedTrace trace;
  private final FailingRun run;
  private final ProjectCode code;
  private final Outlines outlines = new Outlines();
  private final Map<Integer, Optional<Instruction>> instructions = new HashMap<>();
  private final NodeWording withValues;
  private final NodeWording withoutValues;

  public TracedRun(LoadedTrace trace, int index, ProjectCode code) {
    this.trace = trace;
    this.code = code;
    run = trace.run(index);
    IntFunction<Outline> outlineOf = node -> sourceOf(node).map(outlines::of).orElse(Outline.NONE);
    withValues = new NodeWording(trace, outlineOf, true);
    withoutValues = new NodeWording(trace, outlineOf, false);
  }

  public LoadedTrace trace() {
    return trace;
  }

  public FailingRun run() {
    return run;
  }

  public Optional<Location> placeOf(int node) {
    return sourceOf(node).map(file -> Location.of(file.path(), trace.site(node).code.line));
  }

  public Optional<Cause.Excerpt> excerptOf(int node, Wording reason) {
    return sourceOf(node).map(file -> Excerpts.of(file, trace.site(node).code.line, reason));
  }

  /** A text about its nodes, in both forms. */
  public Wording words(Function<NodeWording, String> text) {
    return new Wording(text.apply(withValues), text.apply(withoutValues));
  }

  public Optional<Finding.Step> step(int node, Function<NodeWording, String> text) {
    return placeOf(node).map(place -> new Finding.Step(place, words(text)));
  }

  /** The simple name of the exception that a node threw. */
  public String thrownAt(int node) {
    return trace.text(node).isEmpty() ? "an exception" : trace.text(node).replaceFirst("^an? ", "");
  }

  public Optional<Instruction> instructionOf(int node) {
    Site.Code place = trace.site(node).code;
    return instructions.computeIfAbsent(
        trace.graph().statementIndex(node),
        index -> place.line <= 0 ? Optional.empty() : code.classes().instructionAt(place));
  }

  /** What the node's instruction uses outside the test. */
  public Optional<Accesses.At> accessOf(int node) {
    Site.Code place = trace.site(node).code;
    return instructionOf(node)
        .map(own -> new Accesses.At(Access.of(own), place.className.replace('/', '.'), place.line));
  }

  /** What some nodes use outside the test, the latest first. */
  public List<Accesses.At> accessesOf(BitSet nodes) {
    BitSet seen = new BitSet();
    List<Accesses.At> all = new ArrayList<>();
    for (int node = nodes.length() - 1; node >= 0; node = nodes.previousSetBit(node - 1)) {
      if (!seen.get(trace.graph().statementIndex(node))) {
        seen.set(trace.graph().statementIndex(node));
        accessOf(node).filter(at -> at.type() != Access.Type.NONE).ifPresent(all::add);
      }
    }
    return all.stream().distinct().toList();
  }

  private Optional<SourceFile> sourceOf(int node) {
    Site.Code place = trace.site(node).code;
    return place.line <= 0
        ? Optional.empty()
        : code.anySourceOf(
            new StackTrace.Frame(
                place.className.replace('/', '.'), "", place.source.replaceFirst(".*/", ""), 0));
  }
}
