import java.lang.management.ManagementFactory;
import java.nio.file.*;
import javax.management.ObjectName;
import org.apache.maven.cli.MavenCli;

/** Builds the project in this directory, as an IDE would: in one JVM, twice as it is and then with a fix. */
public class Embedder {
  public static void main(String[] arguments) throws Exception {
    System.setProperty("maven.multiModuleProjectDirectory", Path.of("").toAbsolutePath().toString());
    build(arguments);
    Files.copy(Path.of("target/site/pafl/ranking.json"), Path.of("first.json"));
    build(arguments);
    Path fare = Path.of("src/main/java/shop/Fare.java");
    Files.writeString(fare, Files.readString(fare).replace("total / 5", "total / 10"));
    build(arguments);

    System.out.println("Threads left: " + Thread.getAllStackTraces().keySet().stream().map(Thread::getName).sorted().toList());
    // The histogram collects garbage first. A class loader that is left has its enums' constants.
    String histogram = "";
    for (int i = 0; i < 3; i++) {
      histogram = (String) ManagementFactory.getPlatformMBeanServer().invoke(
          new ObjectName("com.sun.management:type=DiagnosticCommand"), "gcClassHistogram",
          new Object[] {new String[0]}, new String[] {String[].class.getName()});
    }
    // Only a red build loads this enum. JDK 17 keeps the last class whose record methods it linked.
    System.out.println("Red builds left: " + histogram.lines().filter(line -> line.matches(".* io.github.pafl.*[.]EvidenceKind")).count());
    System.exit(0);
  }

  private static void build(String[] arguments) throws Exception {
    Thread thread = new Thread(() -> new MavenCli().doMain(arguments, Path.of("").toAbsolutePath().toString(), null, null));
    thread.start();
    thread.join();
  }
}
