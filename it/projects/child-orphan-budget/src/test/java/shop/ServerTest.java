package shop;
import org.junit.jupiter.api.*; import static org.junit.jupiter.api.Assertions.*; import java.util.*; import java.io.*; import java.nio.file.*; import org.junit.jupiter.params.*; import org.junit.jupiter.params.provider.*;
class ServerTest { @Test void bulk() throws Exception {
  Process server = new ProcessBuilder("sleep", "300").start();
  Runtime.getRuntime().addShutdownHook(new Thread(server::destroy));
  Files.writeString(Path.of("../pids.txt"), ProcessHandle.current().pid() + " " + server.pid() + "\n", StandardOpenOption.CREATE, StandardOpenOption.APPEND);
  try { Thread.sleep(8000); assertEquals(90, Fare.total(10, Integer.getInteger("n", 10))); } finally { server.destroy(); }
} }