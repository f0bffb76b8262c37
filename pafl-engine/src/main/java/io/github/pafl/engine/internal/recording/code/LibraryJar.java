package io.github.pafl.engine.internal.recording.code;

import static java.util.stream.Collectors.toSet;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/**
 * A jar in the layout of a Maven repository.
 *
 * @param key the same for all versions of it
 */
public record LibraryJar(Path jar, String key, String name, String version) {
  /** Those on a class path, in its order. */
  public static List<LibraryJar> on(List<String> classPath) {
    return classPath.stream().flatMap(entry -> at(Path.of(entry)).stream()).toList();
  }

  /** Present for a path such as {@code .../commons-io/2.7/commons-io-2.7.jar}. */
  public static Optional<LibraryJar> at(Path jar) {
    File file = jar.toFile();
    File version = file.getParentFile();
    File artifact = version == null ? null : version.getParentFile();
    if (version == null || artifact == null) {
      return Optional.empty();
    }
    String stem = artifact.getName() + "-" + version.getName();
    return file.getName().startsWith(stem) && file.getName().endsWith(".jar")
        ? Optional.of(
            new LibraryJar(
                jar,
                artifact + file.getName().substring(stem.length()),
                artifact.getName(),
                version.getName()))
        : Optional.empty();
  }

  /** The same for the libraries of one group. */
  public String group() {
    return String.valueOf(new File(key).getParent());
  }

  public String withVersion() {
    return name + " " + version;
  }

  /** The names of all that a jar holds. */
  public static Set<String> entriesOf(Path jar) {
    try (ZipFile zip = new ZipFile(jar.toFile())) {
      return zip.stream().map(ZipEntry::getName).collect(toSet());
    } catch (IOException e) {
      return Set.of(); // The JVM could not read it either.
    }
  }
}
