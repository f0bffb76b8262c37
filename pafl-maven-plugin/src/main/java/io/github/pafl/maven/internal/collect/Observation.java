package io.github.pafl.maven.internal.collect;

import io.github.pafl.engine.internal.spectrum.BlockSet;
import io.github.pafl.maven.internal.attribution.JvmRun;
import io.github.pafl.maven.internal.attribution.TestRun;
import io.github.pafl.maven.internal.recording.Coverage;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A run of a test with its probes translated. Its coverage is null unless it is sound. */
public record Observation(TestRun run, @Nullable Coverage coverage) {
  static List<Observation> of(JvmRun jvm, CodeTable table) {
    Function<BlockSet, Coverage> translation = table.add(jvm.classes());
    List<Observation> observations = new ArrayList<>();
    for (TestRun run : jvm.tests()) {
      BlockSet probes = run.mixed() ? null : run.probes();
      observations.add(new Observation(run, probes == null ? null : translation.apply(probes)));
    }
    return observations;
  }
}
