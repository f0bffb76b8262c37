package io.github.pafl.engine.internal.recording.execution;

import io.github.pafl.engine.internal.method.spectrum.IndexSet;
import io.github.pafl.engine.internal.recording.Coverage;
import io.github.pafl.engine.internal.recording.Position;
import io.github.pafl.engine.internal.recording.attribution.JvmRun;
import io.github.pafl.engine.internal.recording.attribution.TestRun;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A run of a test with its probes translated. Its coverage is null unless it is sound. */
record Observation(TestRun run, @Nullable Coverage coverage, Position position) {

  static List<Observation> of(JvmRun jvm, int fork, CodeTable table) {
    Function<IndexSet, Coverage> translation = table.add(jvm.classes());
    List<Observation> observations = new ArrayList<>();
    for (TestRun run : jvm.tests()) {
      IndexSet probes = run.mixed() ? null : run.probes();
      observations.add(
          new Observation(
              run,
              probes == null ? null : translation.apply(probes),
              new Position(fork, observations.size() + 1)));
    }
    return observations;
  }
}
