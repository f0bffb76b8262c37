package shop;

import java.io.RandomAccessFile;
import java.nio.file.*;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Runs after FareTest, and damages a file that this project's own build has written. */
class VandalTest {
  @Test
  void damages() throws Exception {
    String what = System.getProperty("damage", "");
    if (what.equals("journal")) {
      try (Stream<Path> files = Files.walk(Paths.get("target/pafl"))) {
        Path journal = files.filter(f -> f.toString().endsWith(".journal")).findFirst().get();
        try (RandomAccessFile file = new RandomAccessFile(journal.toFile(), "rw")) {
          file.seek(4);
          file.writeLong(-1);
        }
      }
    } else if (what.equals("xml")) {
      Files.write(Paths.get("target/surefire-reports/TEST-Other.xml"), "<testsuite name='Other'><testc".getBytes());
    }
  }
}
