package io.github.pafl.engine.internal.recording.execution;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.pafl.engine.internal.recording.Recording;
import io.github.pafl.engine.internal.recording.RecordingReader;
import io.github.pafl.engine.internal.warning.Warning;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RecordingStoreTest {
  @Test
  void aBuildThatIsBeingStoppedKeepsItsLastWholeRecording(@TempDir Path directory)
      throws IOException {
    AtomicBoolean stopping = new AtomicBoolean();
    RecordingStore store = new RecordingStore(directory, "test", directory, stopping::get);
    Recording first = new Recording(List.of(), List.of(), List.of(), List.of());
    store.write(first);

    stopping.set(true);
    store.write(first.with(List.of(), List.of(new Warning("not-reproduced", "It did not end."))));

    assertThat(RecordingReader.read(store.file(), directory)).isEqualTo(first);
  }
}
