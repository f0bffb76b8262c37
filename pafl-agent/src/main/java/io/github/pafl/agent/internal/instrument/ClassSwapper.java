package io.github.pafl.agent.internal.instrument;

import io.github.pafl.agent.internal.journal.ProbeTable;
import io.github.pafl.agent.internal.journal.Problem;
import io.github.pafl.agent.internal.runtime.Probes;
import io.github.pafl.agent.internal.runtime.Recorder;
import java.io.IOException;
import java.util.HashMap;
import java.util.Map;

/** Swaps a class of the project for the version that Maven prepared, and declares its probes. */
final class ClassSwapper {
  private final ProjectClasses project;
  private final Recorder recorder;

  /** A class that each test loads afresh keeps its probes, so they do not pile up. */
  private final Map<Long, Integer> firstProbeByContent = new HashMap<>();

  ClassSwapper(ProjectClasses project, Recorder recorder) {
    this.project = project;
    this.recorder = recorder;
  }

  byte[] swap(String name, ClassRoot root, byte[] loaded) throws IOException {
    PreparedClass prepared = project.prepared(root, name);
    if (!prepared.error.isEmpty()) {
      throw new IOException(prepared.error);
    }
    int crc = PreparedClass.crcOf(loaded);
    if (crc != prepared.crc && prepared.versioned && root.main) {
      throw new IOException("a class for a later Java in a multi-release jar");
    }
    ProbedClass probed = prepared.probed();
    // Another agent has changed the class, or it was prepared under another module's settings.
    if (crc != prepared.crc || !probed.suits(project)) {
      probed =
          Instrumenter.addProbes(
              project, loaded, prepared.lines(), prepared.checksum, prepared.builtAhead);
    }
    for (String method : probed.tooLarge) {
      if (root.main) {
        recorder.problem(
            Problem.METHOD_TOO_LARGE, name + "." + method.substring(0, method.indexOf('(')), "");
      }
    }
    return probed.classFileAt(declare(probed, root, 31 * prepared.checksum + crc));
  }

  /** Returns the number of the class's first probe in this JVM. */
  private int declare(ProbedClass probed, ClassRoot root, long content) throws IOException {
    synchronized (recorder) {
      Integer known = firstProbeByContent.get(content);
      if (known != null) {
        return known;
      }
      ProbeTable table = probed.tableAt(recorder.nextProbe(), root.index);
      if (table.firstProbe + table.probes.size() > Probes.CAPACITY) {
        throw new IOException("one JVM can record " + Probes.CAPACITY + " lines");
      }
      recorder.classLoaded(table);
      firstProbeByContent.put(content, table.firstProbe);
      return table.firstProbe;
    }
  }
}
