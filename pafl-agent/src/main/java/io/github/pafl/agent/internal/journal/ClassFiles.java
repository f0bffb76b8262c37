package io.github.pafl.agent.internal.journal;

import java.util.HashSet;
import java.util.Set;
import org.jacoco.core.internal.data.CRC64;
import org.objectweb.asm.ClassReader;

/** Facts of a class file on which the agent and the plugin must agree. */
public final class ClassFiles {
  private static final int CONSTANT_CLASS = 7;

  private ClassFiles() {}

  /** The same id that JaCoCo gives the class. */
  public static long checksum(byte[] classFile) {
    return CRC64.classId(classFile);
  }

  /** The classes that a class names in its constant pool. */
  public static Set<String> referencedClasses(byte[] classFile) {
    ClassReader reader = new ClassReader(classFile);
    char[] buffer = new char[reader.getMaxStringLength()];
    Set<String> names = new HashSet<>();
    for (int item = 1; item < reader.getItemCount(); item++) {
      int offset = reader.getItem(item);
      if (offset > 0 && reader.readByte(offset - 1) == CONSTANT_CLASS) {
        names.add(reader.readUTF8(offset, buffer));
      }
    }
    return names;
  }
}
