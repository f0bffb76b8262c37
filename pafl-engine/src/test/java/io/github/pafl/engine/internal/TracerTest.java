package io.github.pafl.engine.internal;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.pafl.engine.internal.investigation.Depth;
import io.github.pafl.engine.internal.recording.Location;
import io.github.pafl.engine.internal.recording.Recording;
import io.github.pafl.engine.internal.recording.TestResult;
import io.github.pafl.engine.internal.recording.trace.FailureTrace;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.assertj.core.api.SoftAssertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Each line of the programs ends in a comment that names the tests whose slices have it. */
class TracerTest {
  @TempDir Path directory;

  @Test
  void eachConstructHasItsExactSlice() throws IOException {
    assertThat(checkSlices("slices", 31, "Storage", "Control", "Library").warnings()).isEmpty();
  }

  @Test
  void theCriterionIsFoundInEachKindOfFailure() throws IOException {
    assertThat(checkSlices("criteria", 20, "Till").warnings()).isEmpty();
  }

  @Test
  void aProjectsEqualsLeadsToTheFieldThatDiffers() throws IOException {
    assertThat(checkSlices("equality", 4, "Parcel").warnings()).isEmpty();
  }

  private Recording checkSlices(String program, int failures, String... classes)
      throws IOException {
    try (SampleBuild build = new SampleBuild(program, directory)) {
      Map<String, List<String>> expected = new HashMap<>();
      for (String name : classes) {
        List<String> lines =
            Files.readAllLines(build.source("main/java/" + program + "/" + name + ".java"));
        for (int i = 0; i < lines.size(); i++) {
          String[] parts = lines.get(i).split(" // ");
          for (String test : parts.length < 2 ? new String[0] : parts[1].split(" ")) {
            expected.computeIfAbsent(test, t -> new ArrayList<>()).add(name + ".java:" + (i + 1));
          }
        }
      }
      Recording recording = build.investigate(Depth.TRACE).recording();
      assertThat(recording.tests())
          .hasSize(failures)
          .allMatch(test -> test.failure().traced() != null);
      SoftAssertions softly = new SoftAssertions();
      for (TestResult test : recording.tests()) {
        FailureTrace trace = new FailureTrace(test.failure().traced(), recording);
        softly
            .assertThat(trace.locationsOf(trace.run().slice()))
            .as(test.shortName())
            .extracting(Location::shortName)
            .containsExactlyInAnyOrderElementsOf(
                expected.getOrDefault(test.id().method(), List.of()));
      }
      softly.assertAll();
      return recording;
    }
  }
}
