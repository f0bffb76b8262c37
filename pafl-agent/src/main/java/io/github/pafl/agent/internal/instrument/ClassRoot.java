package io.github.pafl.agent.internal.instrument;

import java.io.DataInputStream;
import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.util.zip.ZipFile;
import org.jspecify.annotations.Nullable;

/** A directory or a jar of the project's classes. */
final class ClassRoot {
  final int index;
  final boolean main;
  private final File location;
  private final @Nullable ZipFile jar;

  ClassRoot(int index, File location, boolean main) throws IOException {
    this.index = index;
    this.location = location;
    this.main = main;
    this.jar = location.isFile() ? new ZipFile(location) : null;
  }

  boolean hasPackage(String packagePath) {
    // A jar need not list its directories, and looking a class up in it is quick anyway.
    return jar != null || new File(location, packagePath).isDirectory();
  }

  boolean hasClass(String className) {
    String file = className + ".class";
    return jar != null ? jar.getEntry(file) != null : new File(location, file).isFile();
  }

  /** The class as the compiler wrote it, before any other agent changed it. */
  byte[] read(String className) throws IOException {
    String file = className + ".class";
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
}
