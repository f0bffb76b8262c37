package io.github.pafl.engine.internal.investigation.change;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.pafl.engine.internal.SampleBuild;
import io.github.pafl.engine.internal.recording.execution.ExecutionRecord;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ChancesTest {
  @Test
  void aClockCountsUnlessThePassingTestsMeetItToo(@TempDir Path directory) throws IOException {
    try (SampleBuild build = new SampleBuild("dated", directory)) {
      ExecutionRecord execution = build.observe();
      Chances chances = new Chances(SampleBuild.context(execution, null, SampleBuild.budget()));

      assertThat(chances.reach(SampleBuild.test(execution, "readsTheDate"))).isTrue();
      assertThat(chances.reach(SampleBuild.test(execution, "onlySetsUp"))).isFalse();
    }
  }
}
