package io.github.pafl.engine.internal.recording;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.pafl.agent.internal.journal.Outcome;
import io.github.pafl.agent.internal.journal.VarInts;
import io.github.pafl.engine.internal.method.experiment.Potential;
import io.github.pafl.engine.internal.method.flow.MethodFlow;
import io.github.pafl.engine.internal.method.flow.Variable;
import io.github.pafl.engine.internal.method.spectrum.IndexSet;
import io.github.pafl.engine.internal.warning.Warning;
import java.io.BufferedInputStream;
import java.io.DataInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.zip.GZIPInputStream;

/**
 * Reads what {@link RecordingWriter} wrote. A reader of an older format overrides the parts that
 * differ.
 */
public class RecordingReader {
  protected static final int MAX_COUNT = 1 << 24;

  /** Reads one item of a list. */
  protected interface Item<T> {
    T read() throws IOException;
  }

  private final DataInputStream in;
  private final Path recording;
  private final Path module;
  private final List<String> texts = new ArrayList<>();
  private final List<IndexSet> sets = new ArrayList<>();
  private final List<SourceFile> files = new ArrayList<>();
  private final IndexSet.Builder scratch = new IndexSet.Builder();
  private boolean isFormat3;

  protected RecordingReader(InputStream in, Path recording, Path module) {
    this.recording = recording;
    this.in = new DataInputStream(in);
    this.module = module;
  }

  /**
   * Reads a recording of the module that is now at the given directory.
   *
   * @throws IOException with the cause in words, if it is damaged or from a later release
   */
  public static Recording read(Path file, Path module) throws IOException {
    // Format 2 only lacks a few fields, so this reader takes it too.
    int version = versionOf(file) == 2 ? 2 : RecordingWriter.VERSION;
    return read(file, version, body -> new RecordingReader(body, file, module));
  }

  /** Reads a file of the given version, with the reader that the function makes for its body. */
  protected static Recording read(
      Path file, int version, Function<InputStream, RecordingReader> reader) throws IOException {
    try (DataInputStream header = new DataInputStream(Files.newInputStream(file))) {
      int found = versionIn(header);
      if (found != version) {
        throw new IOException("its format version " + found + " needs a later release of PAFL");
      }
      try (InputStream body = new BufferedInputStream(new GZIPInputStream(header, 1 << 16))) {
        Recording recording = reader.apply(body).read(version);
        // Only at the end of the stream is its checksum compared.
        if (body.read() != -1) {
          throw new IOException("it goes on past its end");
        }
        return recording;
      }
    } catch (EOFException e) {
      throw new IOException("it is cut off", e);
    } catch (IllegalArgumentException e) {
      throw new IOException("it holds an impossible name", e);
    }
  }

  /** The version of the format that a recording has. */
  public static int versionOf(Path file) throws IOException {
    try (DataInputStream header = new DataInputStream(Files.newInputStream(file))) {
      return versionIn(header);
    } catch (EOFException e) {
      throw new IOException("it is cut off", e);
    }
  }

  private static int versionIn(DataInputStream header) throws IOException {
    if (header.readInt() != RecordingWriter.MAGIC) {
      throw new IOException("it is not a recording");
    }
    return header.readInt();
  }

  private Recording read(int version) throws IOException {
    isFormat3 = version >= 3;
    List<CodeLine> lines =
        list(() -> new CodeLine(file(), below(MAX_COUNT), text(), text(), text()));
    List<RecordedClass> classes = list(() -> new RecordedClass(text(), path(), number()));
    List<TestResult> tests = list(() -> test(lines.size(), classes.size()));
    return new Recording(
        lines,
        classes,
        tests,
        list(() -> new Warning(text(), text())),
        list(() -> new MethodFlow(text(), text(), text(), text(), list(this::flowLine))),
        provenance());
  }

  protected Provenance provenance() throws IOException {
    long started = number();
    if (started < 0 || started > Instant.MAX.getEpochSecond()) {
      throw new IOException("it holds a number past its limit");
    }
    Provenance.Kind[] kinds = Provenance.Kind.values();
    return new Provenance(
        started == 0 ? null : Instant.ofEpochSecond(started),
        text(),
        flag(),
        list(() -> new Provenance.Input(kinds[below(kinds.length)], path(), number())),
        flag()
            ? new TestCommand(
                isFormat3 ? text() : "",
                flag(),
                text(),
                list(this::text),
                isFormat3 ? list(this::text) : List.of())
            : null);
  }

  private MethodFlow.Line flowLine() throws IOException {
    return new MethodFlow.Line(
        below(MAX_COUNT),
        below(MAX_COUNT),
        flag(),
        flag(),
        list(() -> below(MAX_COUNT)),
        list(() -> below(MAX_COUNT)),
        list(this::variable),
        list(this::variable));
  }

  private TestResult test(int lineCount, int classCount) throws IOException {
    return new TestResult(
        new TestId(text(), text(), text(), text()),
        Outcome.values()[below(Outcome.values().length)],
        flag(),
        failure(),
        flag() ? new Coverage(set(lineCount), set(classCount)) : null,
        position());
  }

  protected Failure failure() throws IOException {
    return new Failure(
        text(),
        text(),
        text(),
        list(this::text),
        flag() ? difference() : null,
        list(this::file),
        list(this::findings).stream().flatMap(List::stream).toList(),
        isFormat3 ? text() : "");
  }

  protected Position position() throws IOException {
    return new Position(below(MAX_COUNT), below(MAX_COUNT));
  }

  private Difference difference() throws IOException {
    String expected = text();
    String actual = text();
    return new Difference(
        expected, actual, below(Math.min(expected.length(), actual.length()) + 1));
  }

  /** One entry may have the parts of several findings. */
  private List<Finding> findings() throws IOException {
    String kind = text();
    boolean found = flag();
    Wording sentence = wording();
    List<Location> places = list(this::location);
    List<Location> slice = list(this::location);
    Finding.Clue clue = new Finding.Clue(list(this::location), wording());
    Map<Outcome, Integer> counts = counts();
    int parts = below(RecordingWriter.HAS_PASSING + 1);
    List<Finding> findings = new ArrayList<>();
    if ((parts & RecordingWriter.HAS_TRACE) != 0) {
      findings.add(Finding.of(trace()));
    } else if (parts == RecordingWriter.HAS_PASSING) {
      findings.add(new Finding.Passing(trace(), below(Integer.MAX_VALUE)));
    }
    List<Potential> potential = list(this::potential);
    if ((parts & RecordingWriter.HAS_CAUSE) != 0) {
      findings.add(new Finding.Explanation(kind, cause(), clue));
    } else if (!sentence.text().isEmpty()) {
      findings.add(new Finding.Result(kind, found, sentence, places, slice, clue));
    } else if (!clue.lines().isEmpty() || kind.equals(Finding.Remark.KIND)) {
      findings.add(Finding.of(kind, clue));
    }
    if (!counts.isEmpty()) {
      findings.add(new Finding.Counts(counts));
    }
    if (!potential.isEmpty()) {
      findings.add(new Finding.Dependences(potential));
    }
    return findings;
  }

  private StoredTrace trace() throws IOException {
    return new StoredTrace(traceFile(), number(), below(MAX_COUNT));
  }

  private Cause cause() throws IOException {
    return Cause.of(
        text(),
        flag(),
        new Account(
            text(),
            wording(),
            list(() -> new Cause.Excerpt(location(), text(), list(this::text), wording())),
            list(this::wording)),
        text(),
        flag(),
        flag());
  }

  private Map<Outcome, Integer> counts() throws IOException {
    Map<Outcome, Integer> counts = new HashMap<>();
    for (int left = below(MAX_COUNT); left > 0; left--) {
      counts.put(Outcome.values()[below(Outcome.values().length)], below(Integer.MAX_VALUE));
    }
    return counts;
  }

  private Wording wording() throws IOException {
    return new Wording(text(), text());
  }

  private Location location() throws IOException {
    return new Location(path(), below(MAX_COUNT), below(MAX_COUNT));
  }

  protected final Potential potential() throws IOException {
    return new Potential(below(MAX_COUNT), below(MAX_COUNT), flag());
  }

  /** Beside the recording, wherever that has been copied to. */
  protected final Path traceFile() throws IOException {
    return recording.resolveSibling(path().getFileName());
  }

  protected Variable variable() throws IOException {
    return new Variable(Variable.Kind.values()[below(Variable.Kind.values().length)], text());
  }

  protected final boolean flag() throws IOException {
    return below(2) == 1;
  }

  protected final SourceFile file() throws IOException {
    return pooled(files, () -> new SourceFile(text(), path(), Charset.forName(text()), number()));
  }

  private IndexSet set(int limit) throws IOException {
    IndexSet set =
        pooled(
            sets,
            () -> {
              int member = 0;
              for (int left = below(limit + 1); left > 0; left--) {
                member += below(limit - member);
                scratch.add(member);
              }
              return scratch.build();
            });
    if (set.limit() > limit) {
      throw new IOException("it holds a number past its limit");
    }
    return set;
  }

  private Path path() throws IOException {
    return module.resolve(text()).normalize();
  }

  protected final String text() throws IOException {
    return pooled(
        texts,
        () -> {
          byte[] bytes = new byte[below(MAX_COUNT)];
          in.readFully(bytes);
          return new String(bytes, UTF_8);
        });
  }

  private <T> T pooled(List<T> pool, Item<T> item) throws IOException {
    int known = below(pool.size() + 1);
    if (known > 0) {
      return pool.get(known - 1);
    }
    T value = item.read();
    pool.add(value);
    return value;
  }

  protected final <T> List<T> list(Item<T> item) throws IOException {
    List<T> items = new ArrayList<>();
    for (int left = below(MAX_COUNT); left > 0; left--) {
      items.add(item.read());
    }
    return items;
  }

  protected final int below(int limit) throws IOException {
    long value = number();
    if (value < 0 || value >= limit) {
      throw new IOException("it holds a number past its limit");
    }
    return (int) value;
  }

  protected final long number() throws IOException {
    return VarInts.read(in::readByte);
  }
}
