package io.github.pafl.engine.internal.investigation;

import io.github.pafl.engine.internal.recording.StoredTrace;
import io.github.pafl.engine.internal.recording.execution.ExecutionRecord;
import io.github.pafl.engine.internal.recording.trace.FailureTrace;
import io.github.pafl.engine.internal.recording.trace.LoadedTrace;
import io.github.pafl.engine.internal.recording.trace.TracedRun;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Reads the traces of one execution's failures. Many share a file, so the latest is kept. */
public final class TraceLoader {
  private final ExecutionRecord execution;
  private @Nullable Path loadedFile;
  private @Nullable LoadedTrace loaded;

  public TraceLoader(ExecutionRecord execution) {
    this.execution = execution;
  }

  /** Empty if there is no trace, or it cannot be read. The report then says so. */
  public Optional<TracedRun> load(@Nullable StoredTrace trace) {
    if (trace == null) {
      return Optional.empty();
    }
    try {
      if (loaded == null || !trace.file().equals(loadedFile)) {
        loaded = null;
        loaded = new FailureTrace(trace, execution.recording()).trace();
        loadedFile = trace.file();
      }
      return Optional.of(new TracedRun(loaded, trace.index(), execution.code()));
    } catch (IOException | OutOfMemoryError e) {
      return Optional.empty();
    }
  }
}
