package io.github.pafl.engine.internal.explanation;

import io.github.pafl.agent.internal.journal.Site;
import io.github.pafl.engine.internal.explanation.model.SliceView;
import io.github.pafl.engine.internal.method.slice.Statement;
import io.github.pafl.engine.internal.recording.SourceFile;
import io.github.pafl.engine.internal.recording.TestResult;
import io.github.pafl.engine.internal.recording.outline.Outline;
import io.github.pafl.engine.internal.recording.trace.LoadedTrace;
import io.github.pafl.engine.internal.recording.trace.NodeWording;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Turns the nodes of one test's trace into steps with their places. */
final class StepDescriber {
  private final TestResult test;
  private final LoadedTrace trace;
  private final RankedLines lines;
  private final NodeWording words;
  private final boolean withValues;
  private final Map<Integer, SliceView.Step> known = new HashMap<>();

  StepDescriber(TestResult test, LoadedTrace trace, RankedLines lines, boolean withValues) {
    this.test = test;
    this.trace = trace;
    this.lines = lines;
    this.withValues = withValues;
    words =
        new NodeWording(
            trace,
            node -> fileOf(node).map(lines.sources()::outlineOf).orElse(Outline.NONE),
            withValues);
  }

  static String fileNameOf(String source) {
    return source.substring(source.lastIndexOf('/') + 1);
  }

  Site.Role roleOf(int node) {
    return trace.site(node).role;
  }

  /** Whether its sentence has a value, and says whose that is. */
  boolean says(int node) {
    SliceView.Step step = of(node);
    return !step.value().isEmpty()
        && !step.value().equals(step.name())
        && (!step.name().isEmpty()
            || roleOf(node) == Site.Role.RETURN
            || roleOf(node) == Site.Role.THROW);
  }

  boolean isGenerated(int node) {
    return words.isGenerated(node);
  }

  SliceView.Step of(int node) {
    return known.computeIfAbsent(node, this::describe);
  }

  /** A text from a trace, as far as the reader may see it. */
  String shown(String value) {
    return withValues ? lines.sources().hide(value) : "";
  }

  private SliceView.Step describe(int node) {
    Site.Code code = trace.site(node).code;
    Optional<SourceFile> file = fileOf(node);
    return new SliceView.Step(
        file.orElse(null),
        file.map(lines::labelOf).orElse(fileNameOf(code.source)),
        code.line,
        file.map(source -> lines.textOf(source, code.line)).orElse(""),
        words.name(node),
        lines.sources().hide(words.value(node)),
        lines.sources().hide(words.sentence(node)),
        List.of(),
        0,
        null);
  }

  private Optional<SourceFile> fileOf(int node) {
    int block = trace.graph().statement(node).block();
    return block != Statement.NOWHERE
        ? Optional.of(lines.code(block).file())
        : test.failure().testSources().stream()
            .filter(source -> source.name().equals(trace.site(node).code.source))
            .findFirst();
  }
}
