package io.github.pafl.agent.internal.instrument;

import io.github.pafl.agent.internal.journal.ClassFiles;
import io.github.pafl.agent.internal.journal.ProbeTable;
import io.github.pafl.agent.internal.journal.Problem;
import io.github.pafl.agent.internal.runtime.Probes;
import io.github.pafl.agent.internal.runtime.Recorder;
import java.io.IOException;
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
  private final ClassCache cache;

  /** A class that each test loads afresh keeps its probes, so they do not pile up. */
  private final Map<Long, Integer> firstProbeByContent = new HashMap<>();

  Instrumenter(ProjectClasses project, Recorder recorder, ClassCache cache) {
    this.project = project;
    this.recorder = recorder;
    this.cache = cache;
  }

  byte[] instrument(String name, ClassRoot root, byte[] loaded) throws IOException {
    byte[] original = root.read(name);
    long checksum = ClassFiles.checksum(original);
    // Another agent may have changed the class, and then both forms decide the probes.
    long content =
        Arrays.equals(original, loaded) ? checksum : 31 * checksum + ClassFiles.checksum(loaded);
    byte[] cached = cache.get(name, content);
    ProbedClass probed = cached == null ? null : ProbedClass.fromBytes(cached);
    if (probed == null || !probed.suits(project)) {
      Set<String> tooLarge = new HashSet<>();
      probed = addProbes(name, root, original, new ClassReader(loaded), checksum, tooLarge);
      // Otherwise the next JVM would not report the method.
      if (tooLarge.isEmpty()) {
        cache.put(name, content, probed.toBytes());
      }
    }
    return probed.classFileAt(declare(probed, root, content));
  }

  private ProbedClass addProbes(
      String name,
      ClassRoot root,
      byte[] original,
      ClassReader loaded,
      long checksum,
      Set<String> tooLarge) {
    CodeLines lines = project.isRanked(name) ? CodeLines.of(original, name) : CodeLines.NONE;
    int firstProbe = ProbedClass.firstPlaceholder(loaded);
    while (true) {
      ClassWriter writer = new ClassWriter(loaded, 0);
      ClassProbes probes = new ClassProbes(writer, project, lines, firstProbe, tooLarge);
      loaded.accept(probes, 0);
      try {
        return probes.result(writer.toByteArray(), checksum);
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

  /** Returns the number of the class's first probe in this JVM. */
  private int declare(ProbedClass probed, ClassRoot root, long content) {
    synchronized (recorder) {
      Integer known = firstProbeByContent.get(content);
      if (known != null) {
        return known;
      }
      ProbeTable table = probed.tableAt(recorder.nextProbe(), root.index);
      if (table.firstProbe + table.probes.size() > Probes.CAPACITY) {
        throw new IllegalStateException("one JVM can record " + Probes.CAPACITY + " lines");
      }
      recorder.classLoaded(table);
      firstProbeByContent.put(content, table.firstProbe);
      return table.firstProbe;
    }
  }
}
