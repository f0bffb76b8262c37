package io.github.pafl.agent.internal.instrument;

import io.github.pafl.agent.internal.journal.ClassFiles;
import io.github.pafl.agent.internal.journal.Problem;
import io.github.pafl.agent.internal.runtime.Recorder;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.MethodTooLargeException;

/** Instruments one class of the project and declares its probes. */
final class Instrumenter {
  private final ProjectClasses project;
  private final Recorder recorder;

  /** A class that each test loads afresh keeps its probes, so they do not pile up. */
  private final Map<Long, Integer> firstProbeByContent = new HashMap<>();

  Instrumenter(ProjectClasses project, Recorder recorder) {
    this.project = project;
    this.recorder = recorder;
  }

  byte[] instrument(String name, ClassRoot root, byte[] loaded) {
    byte[] original = root.read(name);
    long checksum = ClassFiles.checksum(original);
    long content = Arrays.equals(original, loaded) ? checksum : ClassFiles.checksum(loaded);
    CodeLines lines = project.isRanked(name) ? CodeLines.of(original, name) : CodeLines.NONE;
    ClassReader reader = new ClassReader(loaded);
    Set<String> tooLarge = new HashSet<>();

    synchronized (recorder) {
      Integer known = firstProbeByContent.get(content);
      int firstProbe = known != null ? known : recorder.nextProbe();
      while (true) {
        ClassWriter writer = new ClassWriter(reader, 0);
        ClassProbes probes = new ClassProbes(writer, project, lines, firstProbe, tooLarge);
        reader.accept(probes, 0);
        try {
          byte[] instrumented = writer.toByteArray();
          if (known == null) {
            recorder.classLoaded(probes.table(root.index, checksum));
            firstProbeByContent.put(content, firstProbe);
          }
          return instrumented;
        } catch (MethodTooLargeException e) {
          if (!tooLarge.add(e.getMethodName() + e.getDescriptor())) {
            throw e;
          }
          if (root.main) {
            recorder.problem(Problem.METHOD_TOO_LARGE, name + "." + e.getMethodName(), "");
          }
        }
      }
    }
  }
}
