package io.github.pafl.engine.internal.recording.stored;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.pafl.engine.internal.recording.Provenance;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class InputsTest {
  @TempDir Path directory;

  @Test
  void resourcesCountByContentAndClassesNotAtAll() throws IOException {
    Path resource = Files.writeString(directory.resolve("fares.properties"), "bulk=10");
    List<Provenance.Input> earlier = List.of(new Inputs("").of(Provenance.Kind.CONTENT, directory));

    Files.setLastModifiedTime(resource, FileTime.fromMillis(0));
    Files.writeString(directory.resolve("Fare.class"), "new");
    assertThat(new Inputs("").areUnchanged(earlier, List.of())).isTrue();

    Files.writeString(resource, "bulk=20");
    assertThat(new Inputs("").areUnchanged(earlier, List.of())).isFalse();
  }

  @Test
  void anotherJarOrCommandLineCounts() throws IOException {
    Inputs inputs = new Inputs("-Dzone=1");
    Provenance.Input session = inputs.of(Provenance.Kind.SESSION, directory);
    List<Provenance.Input> earlier =
        List.of(
            session,
            inputs.of(
                Provenance.Kind.STAMP, Files.writeString(directory.resolve("lib-1.jar"), "a")));

    assertThat(inputs.areUnchanged(earlier, earlier)).isTrue();
    assertThat(new Inputs("-Dzone=2").areUnchanged(earlier, List.of())).isFalse();
    assertThat(
            inputs.areUnchanged(
                earlier,
                List.of(
                    session,
                    inputs.of(
                        Provenance.Kind.STAMP,
                        Files.writeString(directory.resolve("lib-2.jar"), "a")))))
        .isFalse();
  }

  @Test
  void aRecordingThatListsNoneCannotBeTrusted() {
    assertThat(new Inputs("").areUnchanged(List.of(), List.of())).isFalse();
  }
}
