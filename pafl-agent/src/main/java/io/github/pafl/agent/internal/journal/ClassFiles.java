package io.github.pafl.agent.internal.journal;

import org.jacoco.core.internal.data.CRC64;

/** Tells two builds of a class apart. */
public final class ClassFiles {
  private ClassFiles() {}

  /** The same id that JaCoCo gives the class. */
  public static long checksum(byte[] classFile) {
    return CRC64.classId(classFile);
  }
}
