package io.github.pafl.agent.internal.instrument;

import java.io.DataInputStream;
import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.zip.ZipFile;
import org.jspecify.annotations.Nullable;

/** A directory or a jar of the project's classes. */
final class ClassRoot {
  private static final int LATEST_RELEASE = 30;

  final int index;
  final boolean main;
  final File location;
  private final @Nullable ZipFile jar;
  private final List<String> versionDirectories = new ArrayList<>();

  ClassRoot(int index, File location, boolean main) throws IOException {
    this.index = index;
    this.location = location;
    this.main = main;
    this.jar = location.isFile() ? new ZipFile(location) : null;
    for (int release = 9; release <= LATEST_RELEASE; release++) {
      String directory = "META-INF/versions/" + release + "/";
      if (jar != null ? jar.getEntry(directory) != null : new File(location, directory).exists()) {
        versionDirectories.add(directory);
      }
    }
  }

  boolean hasPackage(String packagePath) {
    // A jar need not list its directories, and looking a class up in it is quick anyway.
    return jar != null || new File(location, packagePath).isDirectory();
  }

  boolean hasClass(String className) {
    String file = className + ".class";
    return jar != null ? jar.getEntry(file) != null : new File(location, file).isFile();
  }

  /** Whether a multi-release jar has the class again, from other sources, for a later Java. */
  boolean hasVersions(String className) {
    return versionDirectories.stream().anyMatch(directory -> hasClass(directory + className));
  }

  /** The class as the compiler wrote it, before any other agent changed it. */
  byte[] read(String className) {
    String file = className + ".class";
    long size = jar != null ? jar.getEntry(file).getSize() : new File(location, file).length();
    byte[] bytes = new byte[(int) size];
    try (DataInputStream in =
        new DataInputStream(
            jar != null
                ? jar.getInputStream(jar.getEntry(file))
                : new FileInputStream(new File(location, file)))) {
      in.readFully(bytes);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return bytes;
  }
}
