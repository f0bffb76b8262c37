package io.github.pafl.maven.internal.recording;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.pafl.engine.internal.flow.MethodFlow;
import io.github.pafl.engine.internal.perturb.Flip;
import io.github.pafl.engine.internal.perturb.Potential;
import io.github.pafl.engine.internal.perturb.Response;
import io.github.pafl.engine.internal.spectrum.BlockSet;
import io.github.pafl.maven.internal.warning.Warning;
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
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.zip.GZIPInputStream;

/** Reads what {@link RecordingWriter} wrote. */
public final class RecordingReader {
  private static final int MAX_COUNT = 1 << 24;

  private interface Item<T> {
    T read() throws IOException;
  }

  private final DataInputStream in;
  private final Path recording;
  private final Path module;
  private final int version;
  private final List<String> texts = new ArrayList<>();
  private final List<BlockSet> sets = new ArrayList<>();
  private final List<SourceFile> files = new ArrayList<>();
  private final BlockSet.Builder scratch = new BlockSet.Builder();

  private RecordingReader(InputStream in, Path recording, Path module, int version) {
    this.version = version;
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
    try (DataInputStream header = new DataInputStream(Files.newInputStream(file))) {
      if (header.readInt() != RecordingWriter.MAGIC) {
        throw new IOException("it is not a recording");
      }
      int version = header.readInt();
      if (version < 1 || version > RecordingWriter.VERSION) {
        throw new IOException("its format version " + version + " needs a later release of PAFL");
      }
      try (InputStream body = new BufferedInputStream(new GZIPInputStream(header, 1 << 16))) {
        Recording recording = new RecordingReader(body, file, module, version).read();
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

  private Recording read() throws IOException {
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
        version == 1 ? Provenance.UNKNOWN : provenance());
  }

  private Provenance provenance() throws IOException {
    long started = number();
    if (started < 0 || started > Instant.MAX.getEpochSecond()) {
      throw new IOException("it holds a number past its limit");
    }
    Provenance.Kind[] kinds = Provenance.Kind.values();
    return new Provenance(
        started == 0 ? null : Instant.ofEpochSecond(started),
        text(),
        below(2) == 1,
        list(() -> new Provenance.Input(kinds[below(kinds.length)], path(), number())));
  }

  private MethodFlow.Line flowLine() throws IOException {
    return new MethodFlow.Line(
        below(MAX_COUNT),
        below(MAX_COUNT),
        below(2) == 1,
        below(2) == 1,
        list(() -> below(MAX_COUNT)),
        list(() -> below(MAX_COUNT)),
        list(this::text),
        list(this::text));
  }

  private TestResult test(int lineCount, int classCount) throws IOException {
    return new TestResult(
        new TestId(text(), text(), text(), text()),
        Verdict.values()[below(Verdict.values().length)],
        below(2) == 1,
        new Failure(
            text(),
            text(),
            text(),
            list(this::file),
            below(2) == 1
                ? new StoredTrace(
                    recording.resolveSibling(path().getFileName()),
                    number(),
                    below(MAX_COUNT),
                    below(2) == 1 ? experiments() : null)
                : null),
        below(2) == 1 ? new Coverage(set(lineCount), set(classCount)) : null,
        version == 1 ? Position.UNKNOWN : new Position(below(MAX_COUNT), below(MAX_COUNT)));
  }

  private Experiments experiments() throws IOException {
    return new Experiments(
        text(),
        list(
            () ->
                list(
                    () ->
                        new Flip(
                            below(MAX_COUNT), (int) number(), below(MAX_COUNT), below(2) == 1))),
        list(() -> new Potential(below(MAX_COUNT), below(MAX_COUNT), below(2) == 1)),
        below(2) == 1
            ? new Experiments.InducingInput(
                line(),
                text(),
                text(),
                text(),
                list(this::line),
                list(this::line),
                version > 1 && below(2) == 1)
            : null,
        text(),
        responses(),
        number());
  }

  private Map<Response, Integer> responses() throws IOException {
    Map<Response, Integer> responses = new EnumMap<>(Response.class);
    for (int i = 0, count = below(Response.values().length + 1); i < count; i++) {
      responses.put(Response.values()[i], below(Integer.MAX_VALUE));
    }
    responses.values().removeIf(count -> count == 0);
    return responses;
  }

  private Experiments.Line line() throws IOException {
    return new Experiments.Line(text(), below(MAX_COUNT));
  }

  private SourceFile file() throws IOException {
    return pooled(files, () -> new SourceFile(text(), path(), Charset.forName(text()), number()));
  }

  private BlockSet set(int limit) throws IOException {
    BlockSet set =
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

  private String text() throws IOException {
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

  private <T> List<T> list(Item<T> item) throws IOException {
    List<T> items = new ArrayList<>();
    for (int left = below(MAX_COUNT); left > 0; left--) {
      items.add(item.read());
    }
    return items;
  }

  private int below(int limit) throws IOException {
    long value = number();
    if (value < 0 || value >= limit) {
      throw new IOException("it holds a number past its limit");
    }
    return (int) value;
  }

  private long number() throws IOException {
    long value = 0;
    for (int shift = 0; ; shift += 7) {
      byte part = in.readByte();
      value |= (part & 0x7FL) << shift;
      if (part >= 0) {
        return value;
      }
    }
  }
}
