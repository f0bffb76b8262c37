package io.github.pafl.agent.internal.runtime;

import io.github.pafl.agent.internal.journal.Journal;
import io.github.pafl.agent.internal.journal.ProbeTable;
import io.github.pafl.agent.internal.journal.Problem;
import java.io.IOException;

/** Puts the events of all threads in one order, with the probes hit between them. */
public final class Recorder {
  /** Writes one event. */
  public interface Entry {
    void writeTo(Journal journal) throws IOException;
  }

  private final Journal journal;
  private int probeCount;
  private boolean stopped;

  public Recorder(Journal journal) {
    this.journal = journal;
  }

  /** Makes the table's probes part of every later harvest. */
  public synchronized void classLoaded(ProbeTable table) {
    probeCount = table.firstProbe + table.probes.size();
    write(j -> j.classLoaded(table));
  }

  /** The number of the next free probe. Hold this recorder's lock until it is declared. */
  public synchronized int nextProbe() {
    return probeCount;
  }

  public void problem(Problem problem, String subject, String detail) {
    write(j -> j.problem(problem, subject, detail));
  }

  /** Writes the probes hit so far, then the event. */
  synchronized void boundary(Entry event) {
    write(
        j -> {
          int[] hits = Probes.harvest(probeCount);
          if (hits.length > 0) {
            j.hits(hits);
          }
          event.writeTo(j);
        });
  }

  synchronized void end(String trace) {
    boundary(j -> j.jvmEnded(trace));
    stopped = true;
  }

  synchronized void write(Entry event) {
    if (stopped) {
      return;
    }
    try {
      event.writeTo(journal);
    } catch (Throwable e) {
      // After half an event nothing could be read. The plugin reports the journal as cut off.
      stopped = true;
    }
  }
}
