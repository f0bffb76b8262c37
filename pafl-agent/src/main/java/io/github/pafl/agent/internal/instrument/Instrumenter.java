package io.github.pafl.agent.internal.instrument;

import java.util.Set;
import java.util.TreeSet;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.MethodTooLargeException;

/** Adds the probes to one class of the project. */
final class Instrumenter {
  private Instrumenter() {}

  /**
   * A method that would pass the JVM's limit of 64 KB stays as it is.
   *
   * @param lines those of the class as it was compiled, before any other agent changed it
   */
  static ProbedClass addProbes(
      ProjectClasses project,
      byte[] classFile,
      CodeLines lines,
      long checksum,
      boolean builtAhead) {
    ClassReader reader = new ClassReader(classFile);
    String name = project.compiledName(reader.getClassName());
    CodeLines ranked = project.isRanked(name) ? lines : CodeLines.NONE;
    int firstProbe = ProbedClass.firstPlaceholder(reader);
    Set<String> tooLarge = new TreeSet<>();
    while (true) {
      ClassWriter writer = new ClassWriter(reader, 0);
      NeedsFinder needs = new NeedsFinder(writer);
      ClassProbes probes =
          new ClassProbes(
              needs, project, name, classFile, ranked, firstProbe, builtAhead, tooLarge);
      reader.accept(probes, 0);
      try {
        return probes.result(writer.toByteArray(), checksum, needs.found);
      } catch (MethodTooLargeException e) {
        if (!tooLarge.add(e.getMethodName() + e.getDescriptor())) {
          throw e;
        }
      }
    }
  }
}
