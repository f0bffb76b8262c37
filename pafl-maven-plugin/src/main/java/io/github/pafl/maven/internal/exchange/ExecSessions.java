package io.github.pafl.maven.internal.exchange;

import io.github.pafl.agent.internal.journal.ClassFiles;
import io.github.pafl.engine.internal.method.spectrum.IndexSet;
import io.github.pafl.engine.internal.recording.CodeLine;
import io.github.pafl.engine.internal.recording.LineTable;
import io.github.pafl.engine.internal.recording.SourceFile;
import io.github.pafl.engine.internal.recording.stored.BadInputException;
import java.io.BufferedInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import org.jacoco.core.analysis.Analyzer;
import org.jacoco.core.analysis.IClassCoverage;
import org.jacoco.core.analysis.IMethodCoverage;
import org.jacoco.core.data.ExecutionData;
import org.jacoco.core.data.ExecutionDataReader;
import org.jacoco.core.data.ExecutionDataStore;
import org.jspecify.annotations.Nullable;

/** Reads the lines that each session of JaCoCo's {@code .exec} files ran. */
final class ExecSessions {
  /** One dump of JaCoCo's agent. */
  record Session(String id, IndexSet lines) {}

  private record ClassRun(long classId, BitSet probes) {}

  private final ImportedCode code;
  private final LineTable lines = new LineTable();
  private final List<Session> sessions = new ArrayList<>();
  private final Map<String, byte[]> classFiles = new HashMap<>();
  private final Map<ClassRun, IndexSet> analyzed = new HashMap<>();
  private final Set<String> mismatched = new TreeSet<>();
  private final IndexSet.Builder current = new IndexSet.Builder();
  private @Nullable String currentId;

  ExecSessions(ImportedCode code) {
    this.code = code;
  }

  void read(Path file) throws IOException {
    try (InputStream in = new BufferedInputStream(Files.newInputStream(file))) {
      ExecutionDataReader reader = new ExecutionDataReader(in);
      reader.setSessionInfoVisitor(session -> begin(session.getId()));
      reader.setExecutionDataVisitor(this::add);
      reader.read();
      begin(null);
    } catch (EOFException e) {
      throw new BadInputException(file + " is cut off. Let the test JVM end before you copy it.");
    } catch (IOException | NegativeArraySizeException | OutOfMemoryError e) {
      throw new BadInputException(
          file
              + " is not an execution data file of JaCoCo 0.7.5 or later ("
              + e.getMessage()
              + ").");
    } catch (UncheckedIOException e) {
      throw new BadInputException(String.valueOf(e.getMessage()));
    }
  }

  List<Session> sessions() {
    return sessions;
  }

  List<CodeLine> lines() {
    return lines.lines();
  }

  /** The classes whose files are not the ones that ran. */
  List<String> mismatched() {
    return List.copyOf(mismatched);
  }

  private void begin(@Nullable String id) {
    IndexSet ran = current.build();
    if (currentId != null) {
      sessions.add(new Session(currentId, ran));
    }
    currentId = id;
  }

  private void add(ExecutionData data) {
    byte[] classFile = classFiles.computeIfAbsent(data.getName(), code::classFile);
    if (classFile.length > 0 && data.hasHits()) {
      BitSet probes = new BitSet();
      IntStream.range(0, data.getProbes().length)
          .filter(i -> data.getProbes()[i])
          .forEach(probes::set);
      // An analysis is costly, and most tests take the same few paths through a class.
      current.addAll(
          analyzed.computeIfAbsent(
              new ClassRun(data.getId(), probes), run -> analyze(data, classFile)));
    }
  }

  private IndexSet analyze(ExecutionData data, byte[] classFile) {
    IndexSet.Builder ran = new IndexSet.Builder();
    if (ClassFiles.checksum(classFile) != data.getId()) {
      mismatched.add(data.getName().replace('/', '.'));
      return ran.build();
    }
    ExecutionDataStore store = new ExecutionDataStore();
    store.put(data);
    try {
      new Analyzer(store, coverage -> addLines(coverage, ran))
          .analyzeClass(classFile, data.getName());
    } catch (IOException e) {
      throw new UncheckedIOException(
          e.getMessage() + " Give the class files as they were compiled.", e);
    }
    return ran.build();
  }

  private void addLines(IClassCoverage coverage, IndexSet.Builder ran) {
    String className = coverage.getName().replace('/', '.');
    SourceFile file = code.sourceOf(className);
    for (IMethodCoverage method : coverage.getMethods()) {
      String parameters = CodeLine.parametersOf(method.getDesc());
      for (int number = Math.max(1, method.getFirstLine());
          number <= method.getLastLine();
          number++) {
        var instructions = method.getLine(number).getInstructionCounter();
        // A line that did not run is still numbered: it may be on a failure's stack.
        if (instructions.getTotalCount() > 0) {
          int index =
              lines.indexOf(new CodeLine(file, number, className, method.getName(), parameters));
          if (instructions.getCoveredCount() > 0) {
            ran.add(index);
          }
        }
      }
    }
  }
}
