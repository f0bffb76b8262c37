package io.github.pafl.agent.internal.instrument;

import java.io.Closeable;
import java.io.DataInputStream;
import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.jspecify.annotations.Nullable;

/** Reads the class files of a directory or a jar, as the compiler wrote them. */
final class ClassSource implements Closeable {
  private static final String SUFFIX = ".class";
  private static final String VERSIONS = "META-INF/versions/";

  private final File location;
  private final @Nullable ZipFile jar;

  ClassSource(File location) throws IOException {
    this.location = location;
    jar = location.isFile() ? new ZipFile(location) : null;
  }

  /** The path of each class file, without its suffix. */
  List<String> list() throws IOException {
    if (jar != null) {
      return classesAmong(jar.stream().map(ZipEntry::getName));
    }
    if (!location.isDirectory()) {
      return Collections.emptyList();
    }
    Path directory = location.toPath();
    try (Stream<Path> files = Files.walk(directory, FileVisitOption.FOLLOW_LINKS)) {
      return classesAmong(
          files.map(
              file -> directory.relativize(file).toString().replace(File.separatorChar, '/')));
    }
  }

  /** The classes that a multi-release jar has again, from other sources, for a later Java. */
  static Set<String> versionedAmong(List<String> listed) {
    return listed.stream()
        .filter(name -> name.startsWith(VERSIONS))
        .map(name -> name.substring(name.indexOf('/', VERSIONS.length()) + 1))
        .collect(Collectors.toSet());
  }

  byte[] read(String className) throws IOException {
    String file = className + SUFFIX;
    long size = jar != null ? jar.getEntry(file).getSize() : new File(location, file).length();
    byte[] bytes = new byte[(int) size];
    try (DataInputStream in =
        new DataInputStream(
            jar != null
                ? jar.getInputStream(jar.getEntry(file))
                : new FileInputStream(new File(location, file)))) {
      in.readFully(bytes);
    }
    return bytes;
  }

  @Override
  public void close() throws IOException {
    if (jar != null) {
      jar.close();
    }
  }

  private static List<String> classesAmong(Stream<String> files) {
    return files
        .filter(file -> file.endsWith(SUFFIX))
        .map(file -> file.substring(0, file.length() - SUFFIX.length()))
        .distinct()
        .collect(Collectors.toList());
  }
}
