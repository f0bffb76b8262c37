package io.github.pafl.engine.internal.recording;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.pafl.agent.internal.journal.Outcome;
import io.github.pafl.agent.internal.journal.VarInts;
import io.github.pafl.engine.internal.method.experiment.Potential;
import io.github.pafl.engine.internal.method.flow.MethodFlow;
import io.github.pafl.engine.internal.method.flow.Variable;
import io.github.pafl.engine.internal.method.spectrum.IndexSet;
import io.github.pafl.engine.internal.support.FileTrees;
import io.github.pafl.engine.internal.warning.Warning;
import java.io.BufferedOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.zip.GZIPOutputStream;

/** Writes the format that docs/reference/formats.md describes and {@link RecordingReader} reads. */
public final class RecordingWriter {
  public static final String SUFFIX = ".pafl";
  static final int MAGIC = 0x5041464C;
  static final int VERSION = 3;
  static final int HAS_TRACE = 1;
  static final int HAS_CAUSE = 2;
  static final int HAS_PASSING = 4;

  private final OutputStream out;
  private final Path module;
  private final byte[] scratch = new byte[VarInts.MAX_BYTES];
  private final Map<String, Integer> texts = new HashMap<>();
  private final Map<IndexSet, Integer> sets = new HashMap<>();
  private final Map<SourceFile, Integer> files = new HashMap<>();

  private RecordingWriter(OutputStream out, Path module) {
    this.out = out;
    this.module = module;
  }

  /** Replaces the file in one step. Paths are stored relative to the module's directory. */
  public static void write(Recording recording, Path file, Path module) throws IOException {
    Path partial = file.resolveSibling(file.getFileName() + "." + System.nanoTime() + ".tmp");
    try {
      try (DataOutputStream header = new DataOutputStream(Files.newOutputStream(partial))) {
        header.writeInt(MAGIC);
        header.writeInt(VERSION);
        try (OutputStream body = new BufferedOutputStream(new GZIPOutputStream(header, 1 << 16))) {
          new RecordingWriter(body, module).write(recording);
        }
      }
      Files.move(partial, file, StandardCopyOption.ATOMIC_MOVE);
    } finally {
      Files.deleteIfExists(partial);
    }
  }

  private void write(Recording recording) throws IOException {
    number(recording.lines().size());
    for (CodeLine line : recording.lines()) {
      file(line.file());
      number(line.number());
      text(line.className());
      text(line.method());
      text(line.parameters());
    }
    number(recording.classes().size());
    for (RecordedClass recorded : recording.classes()) {
      text(recorded.name());
      path(recorded.root());
      number(recorded.checksum());
    }
    number(recording.tests().size());
    for (TestResult test : recording.tests()) {
      test(test);
    }
    number(recording.warnings().size());
    for (Warning warning : recording.warnings()) {
      text(warning.code());
      text(warning.text());
    }
    number(recording.flows().size());
    for (MethodFlow flow : recording.flows()) {
      flow(flow);
    }
    provenance(recording.provenance());
  }

  private void provenance(Provenance provenance) throws IOException {
    number(provenance.started() == null ? 0 : provenance.started().getEpochSecond());
    text(provenance.commit());
    number(provenance.withValues() ? 1 : 0);
    number(provenance.inputs().size());
    for (Provenance.Input input : provenance.inputs()) {
      number(input.kind().ordinal());
      path(input.path());
      number(input.checksum());
    }
    TestCommand command = provenance.command();
    number(command == null ? 0 : 1);
    if (command != null) {
      text(command.watchGoal());
      number(command.failsafe() ? 1 : 0);
      text(command.module());
      texts(command.profiles());
      texts(command.properties());
    }
  }

  private void texts(List<String> texts) throws IOException {
    number(texts.size());
    for (String each : texts) {
      text(each);
    }
  }

  private void flow(MethodFlow flow) throws IOException {
    text(flow.source());
    text(flow.className());
    text(flow.name());
    text(flow.descriptor());
    number(flow.lines().size());
    for (MethodFlow.Line line : flow.lines()) {
      numbers(line.number(), line.operations(), line.branches() ? 1 : 0, line.raises() ? 1 : 0);
      for (List<Integer> others : List.of(line.successors(), line.dependsOn())) {
        number(others.size());
        numbers(others.stream().mapToInt(i -> i).toArray());
      }
      for (List<Variable> variables : List.of(line.reads(), line.writes())) {
        number(variables.size());
        for (Variable variable : variables) {
          number(variable.kind().ordinal());
          text(variable.name());
        }
      }
    }
  }

  private void test(TestResult test) throws IOException {
    text(test.id().className());
    text(test.id().name());
    text(test.id().testClass());
    text(test.id().method());
    number(test.verdict().ordinal());
    number(test.reported() ? 1 : 0);
    text(test.failure().type());
    text(test.failure().message());
    text(test.failure().trace());
    texts(test.failure().causeMessages());
    Difference difference = test.failure().difference();
    number(difference == null ? 0 : 1);
    if (difference != null) {
      text(difference.expected());
      text(difference.actual());
      number(difference.at());
    }
    number(test.failure().testSources().size());
    for (SourceFile source : test.failure().testSources()) {
      file(source);
    }
    number(test.failure().findings().size());
    for (Finding finding : test.failure().findings()) {
      finding(finding);
    }
    text(test.failure().arguments());
    Coverage coverage = test.coverage();
    number(coverage == null ? 0 : 1);
    if (coverage != null) {
      set(coverage.lines());
      set(coverage.classes());
    }
    numbers(test.position().fork(), test.position().order());
  }

  /** Every entry has room for all types of finding, and leaves empty what its own lacks. */
  private void finding(Finding finding) throws IOException {
    Finding.Result result =
        finding instanceof Finding.Result own
            ? own
            : Finding.of(finding.kind(), Wording.NONE, List.of(), List.of());
    Map<Outcome, Integer> counts =
        finding instanceof Finding.Counts own ? own.experiments() : Map.of();
    List<Potential> dependences =
        finding instanceof Finding.Dependences own ? own.potential() : List.of();
    text(result.kind());
    number(result.found() ? 1 : 0);
    wording(result.sentence());
    locations(result.places());
    locations(result.slice());
    locations(finding.clue().lines());
    wording(finding.clue().reason());
    number(counts.size());
    for (Map.Entry<Outcome, Integer> count : new TreeMap<>(counts).entrySet()) {
      numbers(count.getKey().ordinal(), count.getValue());
    }
    StoredTrace trace = finding instanceof Finding.Traced own ? own.trace() : null;
    Cause cause = finding instanceof Finding.Explanation own ? own.cause() : null;
    Finding.Passing passing = finding instanceof Finding.Passing own ? own : null;
    number(
        (trace == null ? 0 : HAS_TRACE)
            + (cause == null ? 0 : HAS_CAUSE)
            + (passing == null ? 0 : HAS_PASSING));
    if (trace != null) {
      trace(trace);
    } else if (passing != null) {
      trace(passing.trace());
      number(passing.firstDifference());
    }
    number(dependences.size());
    for (Potential potential : dependences) {
      numbers(potential.use(), potential.branch(), potential.confirmed() ? 1 : 0);
    }
    if (cause != null) {
      cause(cause);
    }
  }

  private void trace(StoredTrace trace) throws IOException {
    path(trace.file());
    number(trace.checksum());
    number(trace.index());
  }

  private void cause(Cause cause) throws IOException {
    text(cause.kind());
    number(cause.checked() ? 1 : 0);
    text(cause.account().claim());
    wording(cause.detail());
    number(cause.excerpts().size());
    for (Cause.Excerpt excerpt : cause.excerpts()) {
      location(excerpt.place());
      text(excerpt.className());
      number(excerpt.diff().size());
      for (String line : excerpt.diff()) {
        text(line);
      }
      wording(excerpt.reason());
    }
    number(cause.notes().size());
    for (Wording note : cause.notes()) {
      wording(note);
    }
    text(cause.patch());
    numbers(cause.mayBeMeant() ? 1 : 0, cause.isWhole() ? 1 : 0);
  }

  private void location(Location location) throws IOException {
    path(location.file());
    numbers(location.line(), location.endLine());
  }

  private void wording(Wording wording) throws IOException {
    text(wording.text());
    text(wording.withoutValues());
  }

  private void locations(List<Location> locations) throws IOException {
    number(locations.size());
    for (Location location : locations) {
      location(location);
    }
  }

  private void numbers(int... values) throws IOException {
    for (int value : values) {
      number(value);
    }
  }

  private void file(SourceFile file) throws IOException {
    if (isNew(files, file)) {
      text(file.name());
      path(file.path());
      text(file.encoding().name());
      number(file.checksum());
    }
  }

  private void set(IndexSet set) throws IOException {
    if (isNew(sets, set)) {
      int[] members = set.toArray();
      number(members.length);
      int previous = 0;
      for (int member : members) {
        number(member - previous);
        previous = member;
      }
    }
  }

  private void path(Path path) throws IOException {
    text(FileTrees.relative(module, path));
  }

  private void text(String text) throws IOException {
    if (isNew(texts, text)) {
      byte[] bytes = text.getBytes(UTF_8);
      number(bytes.length);
      out.write(bytes);
    }
  }

  /** Writes 0 before a value's first appearance, and its number from 1 for each later one. */
  private <T> boolean isNew(Map<T, Integer> pool, T value) throws IOException {
    Integer known = pool.putIfAbsent(value, pool.size() + 1);
    number(known == null ? 0 : known);
    return known == null;
  }

  private void number(long value) throws IOException {
    out.write(scratch, 0, VarInts.put(scratch, 0, value));
  }
}
