package io.github.pafl.engine.internal;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.io.TempDir;

/** For tests that share one build of the program {@code fees}. */
public abstract class OnFeesProgram {
  protected static SampleBuild build;

  @BeforeAll
  static void buildOnce(@TempDir Path directory) throws IOException {
    build = new SampleBuild("fees", directory);
  }

  @AfterAll
  static void closeBuild() {
    build.close();
  }
}
