package io.github.pafl.engine.internal.recording.execution;

import static java.util.Objects.requireNonNull;

import io.github.pafl.agent.internal.journal.Probe;
import io.github.pafl.agent.internal.journal.ProbeTable;
import io.github.pafl.engine.internal.method.spectrum.IndexSet;
import io.github.pafl.engine.internal.recording.CodeLine;
import io.github.pafl.engine.internal.recording.Coverage;
import io.github.pafl.engine.internal.recording.LineTable;
import io.github.pafl.engine.internal.recording.RecordedClass;
import io.github.pafl.engine.internal.recording.Recording;
import io.github.pafl.engine.internal.recording.Renumbering;
import io.github.pafl.engine.internal.recording.SourceFile;
import io.github.pafl.engine.internal.recording.StackTrace;
import io.github.pafl.engine.internal.recording.TestResult;
import io.github.pafl.engine.internal.recording.code.CodeRoot;
import io.github.pafl.engine.internal.recording.code.ProjectCode;
import io.github.pafl.engine.internal.warning.Warning;
import io.github.pafl.engine.internal.warning.Warnings;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;

/** Numbers the lines and classes of one recording, across all the JVMs that it was made in. */
final class CodeTable {
  private final ProjectCode code;
  private final LineTable lines = new LineTable();
  private final Map<RecordedClass, Integer> classes = new LinkedHashMap<>();
  private final Map<String, String> parameters = new HashMap<>();
  private final Set<String> withoutLineNumbers = new TreeSet<>();
  private final Set<String> stale = new TreeSet<>();

  CodeTable(ProjectCode code) {
    this.code = code;
  }

  /** Takes in a JVM's classes, and returns the translation of its probes. */
  Function<IndexSet, Coverage> add(List<ProbeTable> tables) {
    int probeCount = tables.stream().mapToInt(table -> table.probes.size()).sum();
    int[] lineOf = new int[probeCount];
    int[] classOf = new int[probeCount];
    Arrays.fill(lineOf, Renumbering.DROP);
    Arrays.fill(classOf, Renumbering.DROP);
    for (ProbeTable table : tables) {
      if (table.root >= 0 && table.root < code.roots().size()) {
        CodeRoot root = code.roots().get(table.root);
        classOf[table.firstProbe] =
            indexOf(new RecordedClass(table.name, root.location(), table.checksum));
        addLines(table, root, lineOf);
      }
    }
    Renumbering toLines = new Renumbering(probe -> lineOf[probe]);
    Renumbering toClasses = new Renumbering(probe -> classOf[probe]);
    return probes -> new Coverage(toLines.apply(probes), toClasses.apply(probes));
  }

  /** The tests of an earlier recording in this one's numbering. Their classes must be unchanged. */
  List<TestResult> adopt(Recording earlier) {
    // A file may have new comments and still compile to the same class.
    Map<SourceFile, SourceFile> files = new HashMap<>();
    int[] lineOf = new int[earlier.lines().size()];
    IndexSet.Builder used = new IndexSet.Builder();
    earlier.tests().forEach(test -> used.addAll(requireNonNull(test.coverage()).lines()));
    for (int index : used.build().toArray()) {
      CodeLine line = earlier.lines().get(index);
      SourceFile file = files.computeIfAbsent(line.file(), SourceFile::asItIsNow);
      lineOf[index] =
          lines.indexOf(
              new CodeLine(
                  file, line.number(), line.className(), line.method(), line.parameters()));
    }
    Renumbering toLines = new Renumbering(index -> lineOf[index]);
    Renumbering toClasses = new Renumbering(index -> indexOf(earlier.classes().get(index)));
    return earlier.tests().stream()
        .map(
            test ->
                test.with(
                    c -> new Coverage(toLines.apply(c.lines()), toClasses.apply(c.classes()))))
        .toList();
  }

  /** Makes the main lines of a trace known, for a failure that has no coverage to show them. */
  void addLinesOf(StackTrace trace) {
    for (StackTrace.Frame frame : trace.frames()) {
      if (frame.line() > 0) {
        code.sourceOf(frame)
            .ifPresent(
                file ->
                    lines.indexOf(
                        new CodeLine(file, frame.line(), frame.className(), frame.method(), "")));
      }
    }
  }

  List<CodeLine> lines() {
    return List.copyOf(lines.lines());
  }

  List<RecordedClass> classes() {
    return List.copyOf(classes.keySet());
  }

  List<Warning> warnings() {
    List<Warning> warnings = new ArrayList<>();
    if (!withoutLineNumbers.isEmpty()) {
      warnings.add(Warnings.noLineNumbers(List.copyOf(withoutLineNumbers)));
    }
    if (!stale.isEmpty()) {
      warnings.add(Warnings.staleClasses(List.copyOf(stale)));
    }
    return warnings;
  }

  private int indexOf(RecordedClass recorded) {
    return classes.computeIfAbsent(recorded, c -> classes.size());
  }

  private void addLines(ProbeTable table, CodeRoot root, int[] lineOf) {
    String className = table.name.replace('/', '.');
    if (table.lacksLineNumbers) {
      withoutLineNumbers.add(className);
    }
    if (root.main() && !root.matches(table.name, table.checksum, code.source(root, table.source))) {
      stale.add(table.source);
      return;
    }
    Map<String, SourceFile> sources = new HashMap<>();
    for (int i = 0; i < table.probes.size(); i++) {
      Probe probe = table.probes.get(i);
      if (probe.isLine()) {
        SourceFile file = sources.computeIfAbsent(probe.target, name -> code.source(root, name));
        String types = parameters.computeIfAbsent(probe.descriptor, CodeLine::parametersOf);
        lineOf[table.firstProbe + i] =
            lines.indexOf(new CodeLine(file, probe.line, className, probe.method, types));
      }
    }
  }
}
