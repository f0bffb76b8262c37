package io.github.pafl.maven.internal.collect;

import io.github.pafl.engine.internal.spectrum.BlockSet;
import io.github.pafl.maven.internal.attribution.JvmRun;
import io.github.pafl.maven.internal.attribution.TestRun;
import io.github.pafl.maven.internal.recording.Coverage;
import io.github.pafl.maven.internal.recording.Position;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A run of a test with its probes translated. Its coverage is null unless it is sound. */
public record Observation(TestRun run, @Nullable Coverage coverage, Position position) {
  /** The fork is 0 for a JVM that was not the build's own. */
  static List<Observation> of(JvmRun jvm, int fork, CodeTable table) {
    Function<BlockSet, Coverage> translation = table.add(jvm.classes());
    List<Observation> observations = new ArrayList<>();
    for (TestRun run : jvm.tests()) {
      BlockSet probes = run.mixed() ? null : run.probes();
      observations.add(
          new Observation(
              run,
              probes == null ? null : translation.apply(probes),
              fork == 0 ? Position.UNKNOWN : new Position(fork, observations.size() + 1)));
    }
    return observations;
  }
}
