package io.github.pafl.maven.internal.collect;

import io.github.pafl.agent.internal.journal.Probe;
import io.github.pafl.agent.internal.journal.ProbeTable;
import io.github.pafl.engine.internal.spectrum.BlockSet;
import io.github.pafl.maven.internal.project.CodeRoot;
import io.github.pafl.maven.internal.project.ProjectCode;
import io.github.pafl.maven.internal.recording.CodeLine;
import io.github.pafl.maven.internal.recording.Coverage;
import io.github.pafl.maven.internal.recording.RecordedClass;
import io.github.pafl.maven.internal.recording.SourceFile;
import io.github.pafl.maven.internal.recording.StackTrace;
import io.github.pafl.maven.internal.warning.Warning;
import io.github.pafl.maven.internal.warning.Warnings;
import java.nio.file.Path;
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
public final class CodeTable {
  private static final int NONE = -1;

  private record LineKey(Path file, int number) {}

  private final ProjectCode code;
  private final List<CodeLine> lines = new ArrayList<>();
  private final Map<LineKey, Integer> lineNumbers = new HashMap<>();
  private final Map<RecordedClass, Integer> classNumbers = new LinkedHashMap<>();
  private final Map<BlockSet, BlockSet> sets = new HashMap<>();
  private final Set<String> withoutLineNumbers = new TreeSet<>();
  private final Set<String> stale = new TreeSet<>();

  CodeTable(ProjectCode code) {
    this.code = code;
  }

  /** Takes in a JVM's classes, and returns the translation of its probes. */
  public Function<BlockSet, Coverage> add(List<ProbeTable> tables) {
    int probeCount = tables.stream().mapToInt(table -> table.probes.size()).sum();
    int[] lineOf = new int[probeCount];
    int[] classOf = new int[probeCount];
    Arrays.fill(lineOf, NONE);
    Arrays.fill(classOf, NONE);
    for (ProbeTable table : tables) {
      if (table.root >= 0 && table.root < code.roots().size()) {
        CodeRoot root = code.roots().get(table.root);
        RecordedClass recorded = new RecordedClass(table.name, root.location(), table.checksum);
        classOf[table.firstProbe] =
            classNumbers.computeIfAbsent(recorded, c -> classNumbers.size());
        addLines(table, root, lineOf);
      }
    }
    BlockSet.Builder scratch = new BlockSet.Builder();
    Map<BlockSet, Coverage> translated = new HashMap<>();
    return probes ->
        translated.computeIfAbsent(
            probes, p -> new Coverage(map(p, lineOf, scratch), map(p, classOf, scratch)));
  }

  /** Makes the main lines of a trace known, for a failure that has no coverage to show them. */
  void addLinesOf(StackTrace trace) {
    for (StackTrace.Frame frame : trace.frames()) {
      code.sourceOf(frame)
          .filter(file -> frame.line() > 0 && frame.line() <= file.lines().size())
          .ifPresent(f -> number(new CodeLine(f, frame.line(), frame.className(), frame.method())));
    }
  }

  List<CodeLine> lines() {
    return List.copyOf(lines);
  }

  List<RecordedClass> classes() {
    return List.copyOf(classNumbers.keySet());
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
        lineOf[table.firstProbe + i] =
            number(new CodeLine(file, probe.line, className, probe.method));
      }
    }
  }

  private int number(CodeLine line) {
    return lineNumbers.computeIfAbsent(
        new LineKey(line.file().path(), line.number()),
        key -> {
          lines.add(line);
          return lines.size() - 1;
        });
  }

  private BlockSet map(BlockSet probes, int[] numbers, BlockSet.Builder scratch) {
    probes.forEach(
        probe -> {
          if (numbers[probe] != NONE) {
            scratch.add(numbers[probe]);
          }
        });
    return sets.computeIfAbsent(scratch.build(), set -> set);
  }
}
