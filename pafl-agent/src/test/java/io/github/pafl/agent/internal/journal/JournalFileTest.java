package io.github.pafl.agent.internal.journal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.EOFException;
import java.io.File;
import java.io.IOException;
import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class JournalFileTest {
  private static final TestName NAME = new TestName(List.of("p.T"), List.of("naïve"));

  private final List<String> events = new ArrayList<>();
  private final Journal collector =
      (Journal)
          Proxy.newProxyInstance(
              getClass().getClassLoader(),
              new Class<?>[] {Journal.class},
              (proxy, method, args) -> {
                Object[] shown =
                    Arrays.stream(args)
                        .map(
                            a ->
                                a instanceof TestName n
                                    ? n.name()
                                    : a instanceof Thrown t ? t.trace + t.messages : a)
                        .toArray();
                events.add(method.getName() + Arrays.deepToString(shown));
                return null;
              });

  @TempDir File directory;

  @Test
  void eventsComeBackAsWritten() throws IOException {
    JournalWriter writer = JournalWriter.createIn(directory);
    writer.testStarted(7, NAME);
    writer.hits(new int[] {0, 127, 255, 20_000, 2_000_000});
    writer.testEnded(7, NAME, Outcome.FAILED, new Thrown("trace", List.of("was 80")));
    writer.jvmEnded("");

    JournalReader.replay(directory.listFiles()[0], collector);

    assertThat(events)
        .containsExactly(
            "testStarted[7, naïve]",
            "hits[[0, 127, 255, 20000, 2000000]]",
            "testEnded[7, naïve, FAILED, trace[was 80]]",
            "jvmEnded[]");
  }

  @Test
  void theStartOfATestSurvivesACrash() throws IOException {
    JournalWriter.createIn(directory).testStarted(7, NAME);

    assertThatThrownBy(() -> JournalReader.replay(directory.listFiles()[0], collector))
        .isInstanceOf(EOFException.class);
    assertThat(events).containsExactly("testStarted[7, naïve]");
  }
}
