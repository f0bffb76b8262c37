package shop;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.*;
import java.nio.file.*;
import java.util.UUID;

/** Writes in every way that reporters and tools do. */
class WritingTest {
  @org.junit.jupiter.api.Test
  void writes() throws Exception {
    String run = UUID.randomUUID().toString();
    Files.writeString(Files.createDirectories(Path.of("allure-results")).resolve(run + "-result.json"), run);
    try (Writer log = new FileWriter("tests.log", true)) { log.write(run); }
    try (RandomAccessFile data = new RandomAccessFile("target/data.bin", "rw")) { data.writeBytes(run); }
    Files.move(Files.writeString(Path.of("target/next"), run), Path.of("../elsewhere.txt"), StandardCopyOption.REPLACE_EXISTING);
    if (File.separatorChar == '/') {
      new ProcessBuilder("sh", "-c", "echo $$ >> tool.log; cd target; echo $$ > tool.$$; echo $$ > ./last").start().waitFor();
    }
    assertEquals(90, Fare.total(10, 10));
  }
}
