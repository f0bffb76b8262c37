package shop;

import java.io.File;
import java.nio.file.*;
import java.util.Comparator;

class CleaningTest {
  @org.junit.jupiter.api.Test
  void deletesWhatItDoesNotKnow() throws Exception {
    for (File file : new File("target").listFiles((directory, name) -> name.startsWith("pafl"))) {
      Files.walk(file.toPath()).sorted(Comparator.reverseOrder()).forEach(path -> path.toFile().delete());
    }
  }
}
