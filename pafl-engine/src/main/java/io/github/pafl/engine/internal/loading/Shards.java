package io.github.pafl.engine.internal.loading;

import io.github.pafl.agent.internal.journal.Outcome;
import io.github.pafl.engine.internal.recording.CodeLine;
import io.github.pafl.engine.internal.recording.RecordedClass;
import io.github.pafl.engine.internal.recording.Recording;
import io.github.pafl.engine.internal.recording.RecordingWriter;
import io.github.pafl.engine.internal.recording.SourceFile;
import io.github.pafl.engine.internal.recording.StoredTrace;
import io.github.pafl.engine.internal.recording.TestId;
import io.github.pafl.engine.internal.recording.TestResult;
import io.github.pafl.engine.internal.recording.stored.BadInputException;
import io.github.pafl.engine.internal.recording.stored.Freshness;
import io.github.pafl.engine.internal.warning.Warnings;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Stream;

/** The recordings of a suite that was split across machines, as those of one run. */
public final class Shards {
  /** What becomes of a shard whose code is not that of the checkout. */
  public enum Edits {
    REFUSED,
    /** Its edited source files are left out, with a warning, and its classes are not compared. */
    LEFT_OUT
  }

  private record Shard(Path file, Path module, Recording recording) {}

  private record Witness(long checksum, Path file) {}

  /** A source file or a class, with the file or the directory that holds it. */
  private record Part(String name, Path where) {}

  private record Content(long size, long checksum) {}

  private record TestOfExecution(Path module, Path recordingName, TestId id) {}

  private final List<Path> modules;
  private final Map<Part, Witness> builds = new HashMap<>();
  private final Set<TestOfExecution> tests = new HashSet<>();

  private Shards(List<Path> modules) {
    this.modules = modules;
  }

  /**
   * Reads the recordings.
   *
   * @param sources recordings, or directories that have them at any depth
   * @param modules the directories of this checkout's modules
   * @throws BadInputException if a shard is damaged, or is of other code
   */
  public static List<Recording> merge(List<Path> sources, List<Path> modules, Edits edits)
      throws IOException {
    Shards merger = new Shards(modules);
    List<Shard> shards = new ArrayList<>();
    Set<Content> contents = new HashSet<>();
    for (Path file : filesIn(sources)) {
      if (contents.add(new Content(Files.size(file), StoredTrace.checksumOf(file)))) {
        shards.add(merger.read(file));
      }
    }
    for (Shard shard : shards) {
      merger.compareWithOthers(shard);
    }
    // Where a job ran twice, a failure outweighs a pass.
    shards.sort(Comparator.comparing(shard -> !isRed(shard.recording)));
    List<Recording> recordings = new ArrayList<>();
    for (Shard shard : shards) {
      if (edits == Edits.REFUSED) {
        requireUnchanged(shard);
        recordings.add(merger.newTestsOf(shard));
      } else {
        recordings.add(Freshness.checkSources(merger.newTestsOf(shard)));
      }
    }
    return recordings;
  }

  private static void requireUnchanged(Shard shard) throws IOException {
    Set<String> changed = Freshness.changesSince(shard.recording);
    if (!changed.isEmpty()) {
      throw new BadInputException(
          "The shard "
              + shard.file
              + " is from another build of the code than this checkout: it differs in "
              + Warnings.some(List.copyOf(changed))
              + ". Check out the commit that it tested.");
    }
  }

  private static Set<Path> filesIn(List<Path> sources) throws IOException {
    Set<Path> files = new TreeSet<>();
    for (Path source : sources) {
      try (Stream<Path> all =
          Files.exists(source) ? Files.walk(source.toRealPath()) : Stream.empty()) {
        List<Path> own =
            all.filter(
                    file ->
                        file.toString().endsWith(RecordingWriter.SUFFIX)
                            && Files.isRegularFile(file))
                .toList();
        if (own.isEmpty()) {
          throw new BadInputException(
              "There is no recording in " + source + ". Copy each module's target/pafl there.");
        }
        files.addAll(own);
      }
    }
    return files;
  }

  /** Paths in a recording start at its module, which is the one where they lead to its sources. */
  private Shard read(Path file) throws BadInputException {
    Path first = modules.get(0);
    Recording recording = RecordingLoader.load(file, first);
    List<SourceFile> sources =
        Stream.concat(
                recording.lines().stream().map(CodeLine::file),
                recording.tests().stream().flatMap(test -> test.failure().testSources().stream()))
            .distinct()
            .toList();
    Map<Path, Long> fit = new LinkedHashMap<>();
    for (Path module : modules) {
      fit.put(
          module,
          sources.stream()
              .filter(source -> Files.exists(module.resolve(first.relativize(source.path()))))
              .count());
    }
    Path module = Collections.max(fit.entrySet(), Map.Entry.comparingByValue()).getKey();
    return new Shard(
        file, module, module.equals(first) ? recording : RecordingLoader.load(file, module));
  }

  private void compareWithOthers(Shard shard) throws BadInputException {
    for (SourceFile file :
        shard.recording.lines().stream().map(CodeLine::file).distinct().toList()) {
      compare(file.name(), file.path(), file.checksum(), shard);
    }
    for (RecordedClass recorded : shard.recording.classes()) {
      compare(recorded.name().replace('/', '.'), recorded.root(), recorded.checksum(), shard);
    }
  }

  private void compare(String name, Path where, long checksum, Shard shard)
      throws BadInputException {
    Witness other = builds.putIfAbsent(new Part(name, where), new Witness(checksum, shard.file));
    if (other != null && other.checksum != checksum) {
      throw new BadInputException(
          "The shards "
              + other.file
              + " and "
              + shard.file
              + " are from different builds of the code: they differ in "
              + name
              + ". Build all shards from one commit, with one compiler.");
    }
  }

  private Recording newTestsOf(Shard shard) {
    Recording recording = shard.recording;
    if (!isRed(recording)
        && recording.warnings().stream().anyMatch(Warnings::isAboutParallelTests)) {
      return new Recording(
          List.of(), List.of(), List.of(), List.of(Warnings.parallelShard(shard.file)));
    }
    Function<TestResult, TestOfExecution> key =
        test -> new TestOfExecution(shard.module, shard.file.getFileName(), test.id());
    List<TestResult> own =
        recording.tests().stream()
            .filter(test -> test.verdict() != Outcome.REUSED && !tests.contains(key.apply(test)))
            .toList();
    own.stream().map(key).forEach(tests::add);
    return recording.with(own, recording.warnings());
  }

  private static boolean isRed(Recording recording) {
    return recording.tests().stream().anyMatch(test -> test.verdict() == Outcome.FAILED);
  }
}
