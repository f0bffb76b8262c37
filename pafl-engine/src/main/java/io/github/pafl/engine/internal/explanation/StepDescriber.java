package io.github.pafl.engine.internal.explanation;

import io.github.pafl.agent.internal.journal.Site;
import io.github.pafl.engine.internal.explanation.model.SliceView;
import io.github.pafl.engine.internal.method.slice.Statement;
import io.github.pafl.engine.internal.recording.SourceFile;
import io.github.pafl.engine.internal.recording.TestResult;
import io.github.pafl.engine.internal.recording.trace.LoadedTrace;
import java.util.HashMap;
import java.util.Map;

/** Says what the nodes of one test's trace did. */
final class StepDescriber {
  private final TestResult test;
  private final LoadedTrace trace;
  private final RankedLines lines;
  private final boolean withValues;
  private final Map<Integer, SliceView.Step> known = new HashMap<>();

  StepDescriber(TestResult test, LoadedTrace trace, RankedLines lines, boolean withValues) {
    this.test = test;
    this.trace = trace;
    this.lines = lines;
    this.withValues = withValues;
  }

  static String fileNameOf(String source) {
    return source.substring(source.lastIndexOf('/') + 1);
  }

  Site.Role roleOf(int node) {
    return trace.site(node).role;
  }

  SliceView.Step of(int node) {
    return known.computeIfAbsent(node, this::describe);
  }

  private SliceView.Step describe(int node) {
    Site site = trace.site(node);
    int block = trace.graph().statement(node).block();
    SourceFile file =
        block != Statement.NOWHERE
            ? lines.code(block).file()
            : test.failure().testSources().stream()
                .filter(source -> source.name().equals(site.code.source))
                .findFirst()
                .orElse(null);
    String label = withValues || site.code.main ? site.label : "";
    String value = withValues ? trace.text(node) : "";
    return new SliceView.Step(
        file,
        fileNameOf(site.code.source),
        site.code.line,
        file == null ? "" : lines.textOf(file, site.code.line),
        label,
        value,
        sentence(site, label, value),
        0,
        null);
  }

  private static String sentence(Site site, String label, String value) {
    String unnamed = site.role == Site.Role.BRANCH ? "the condition" : "the value";
    String name = label.isEmpty() || label.equals("...") ? unnamed : label;
    String is = value.isEmpty() || value.equals(name) ? "" : " was " + value;
    return switch (site.role) {
      case WRITE ->
          name.startsWith("the file")
              ? "changed " + name
              : name.endsWith(")")
                  ? name + (value.isEmpty() ? "" : ", with " + value)
                  : value.isEmpty() ? name + " was set" : name + " = " + value;
      case ARGUMENT ->
          value.isEmpty()
              ? "passed " + name
              : "passed " + value + (label.isEmpty() ? "" : " as " + label);
      case RETURN -> "returned " + (value.isEmpty() ? name : value);
      case THROW -> "threw " + (value.isEmpty() ? "an exception" : value);
      case CALL, STATE, PATH, MISSED_CHANCE -> label.endsWith(")") ? "called " + label : "ran";
      case JUMP -> "jumped";
      case MISMATCH, FAILED_CHECK -> "the assertion failed";
      case MATCH -> "the assertion held";
      case VALUE, READ, BRANCH -> name + is;
    };
  }
}
