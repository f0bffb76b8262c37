package io.github.pafl.engine.internal.recording.code;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

class ClassPathTest {
  @Test
  void aHelperBelongsToOtherTestsOnlyIfNothingElseCallsIt() {
    ClassPath classes = new ClassPath(List.of(Path.of("target/test-classes")));

    assertThat(classes.reachedOnlyFrom(Set.of("other"), Sample.class.getName()))
        .containsExactlyInAnyOrder("other", "draw");
  }

  static class Sample {
    void own() {
      shared();
    }

    void other() {
      shared();
      Runnable later = this::draw;
      later.run();
    }

    void shared() {}

    void draw() {}
  }
}
