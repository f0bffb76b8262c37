package io.github.pafl.engine.internal.recording.stored;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.pafl.engine.internal.recording.Provenance;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;

/** Takes the checksums of a recording's inputs. One build reads each only once. */
public final class Inputs {
  private final Map<String, Long> known = new ConcurrentHashMap<>();
  private final long session;

  /** With the text of all that the build's command line and surroundings give to its tests. */
  public Inputs(String session) {
    this.session = checksumOf(session);
  }

  public static long checksumOf(String text) {
    CRC32 crc = new CRC32();
    crc.update(text.getBytes(UTF_8));
    return crc.getValue();
  }

  public Provenance.Input of(Provenance.Kind kind, Path path) {
    return new Provenance.Input(
        kind,
        path,
        kind == Provenance.Kind.SESSION
            ? session
            : known.computeIfAbsent(kind + " " + path, key -> read(kind, path)));
  }

  /** For a directory that the build may have written to since it was last read. */
  public void forget(Path path) {
    known.remove(Provenance.Kind.CONTENT + " " + path);
  }

  /**
   * Whether tests that ran on the earlier inputs would get the same ones now.
   *
   * @param now those of the same execution in this build, or none if it has not got so far
   */
  public boolean areUnchanged(List<Provenance.Input> earlier, List<Provenance.Input> now) {
    return !earlier.isEmpty()
        && (now.isEmpty()
            ? earlier.stream()
                .allMatch(
                    input ->
                        input.kind() == Provenance.Kind.EXECUTION
                            || of(input.kind(), input.path()).checksum() == input.checksum())
            : now.equals(earlier));
  }

  private static long read(Provenance.Kind kind, Path path) {
    CRC32 crc = new CRC32();
    try (Stream<Path> all =
        Files.exists(path) ? Files.walk(path, FileVisitOption.FOLLOW_LINKS) : Stream.empty()) {
      for (Path file :
          all.filter(each -> !each.toString().endsWith(".class") && Files.isRegularFile(each))
              .sorted()
              .toList()) {
        crc.update(path.relativize(file).toString().getBytes(UTF_8));
        if (kind == Provenance.Kind.STAMP) {
          crc.update(
              (Files.size(file) + " " + Files.getLastModifiedTime(file).toMillis())
                  .getBytes(UTF_8));
        } else {
          try (InputStream in = new CheckedInputStream(Files.newInputStream(file), crc)) {
            in.transferTo(OutputStream.nullOutputStream());
          }
        }
      }
      return crc.getValue();
    } catch (IOException | UncheckedIOException e) {
      // What cannot be read cannot be shown to be unchanged.
      return System.nanoTime();
    }
  }
}
