package io.github.pafl.it;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.pafl.it.harness.Build;
import io.github.pafl.it.harness.Project;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.file.Files;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;

/** Our runs change nothing that lasts. Each test aims only at files and servers that it sets up. */
class SafetyIT {
  private static final String BUDGET = "-Dpafl.budget=280";
  private static final String SHOP = "src/main/java/shop/Shop.java";
  private static final String SQLITE = "org.xerial:sqlite-jdbc:3.49.1.0";

  /** Notes each request, and answers with its name or, if asked, with a port that it opens. */
  private static final class Server implements AutoCloseable {
    final List<String> requests = new CopyOnWriteArrayList<>();
    private final List<ServerSocket> sockets = new CopyOnWriteArrayList<>();

    int open(String name) throws IOException {
      ServerSocket socket = new ServerSocket(0, 50, InetAddress.getLoopbackAddress());
      sockets.add(socket);
      new Thread(() -> serve(socket, name)).start();
      return socket.getLocalPort();
    }

    private void serve(ServerSocket socket, String name) {
      while (!socket.isClosed()) {
        try (Socket client = socket.accept()) {
          String request =
              new BufferedReader(new InputStreamReader(client.getInputStream(), UTF_8)).readLine();
          requests.add(name + " " + request);
          new PrintStream(client.getOutputStream(), true, UTF_8)
              .println("open".equals(request) ? "" + open("fresh") : name);
        } catch (IOException e) {
          // The test has ended.
        }
      }
    }

    @Override
    public void close() throws IOException {
      for (ServerSocket socket : sockets) {
        socket.close();
      }
    }
  }

  @Test
  void aServerGetsWhatAPlainBuildSendsItAndNoMore() throws IOException {
    Project project =
        Project.of("servers")
            .commit("Open the shop")
            .edit(SHOP, "* 12", "* 13")
            .edit(SHOP, "Server.ask(\"delete", "if (!dryRun) Server.ask(\"delete")
            .edit(
                SHOP, "Integer.getInteger(\"old.port\")", "Integer.parseInt(Server.ask(\"open\"))")
            .write("src/test/resources/shop.properties", "database=test\n")
            .edit(
                "src/test/java/shop/MoreTest.java",
                "MoreTest {",
                """
                MoreTest {
                  @Test void dryRun() throws Exception { assertEquals(11, Shop.purge(true)); }
                  @Test void cleans() throws Exception { assertNull(Server.ask("empty " + Shop.database())); }
                """);
    try (Server server = new Server()) {
      int port = server.open("db");

      Build build =
          project
              .mvn("test", BUDGET, "-Dport=" + port, "-Dold.port=" + server.open("old"))
              .failed();

      assertThat(server.requests)
          .containsExactlyInAnyOrder(
              "db create account",
              "db delete account",
              "db empty test",
              "db open",
              "fresh reset",
              "db order",
              "db audit");
      assertThat(build.causes())
          .contains("change [offline] Shop.java:17")
          .filteredOn(cause -> !cause.contains("? "))
          .hasSize(1);
      assertThat(build.traced()).contains("offline").doesNotContain("swallows");
      assertThat(build.log())
          .contains("would connect to localhost:" + port, "it left out the check of your changes")
          .containsOnlyOnce("<disposable>localhost:" + port + "</disposable>")
          .doesNotContain("flaky");
    }
  }

  @Test
  @Tag("matrix")
  void whatTheUserAllowsIsUsed() throws IOException {
    Project project = Project.of("servers").commit("Open the shop").edit(SHOP, "* 12", "* 13");
    try (Server server = new Server()) {
      int port = server.open("db");
      String[] options = {"test", BUDGET, "-Dport=" + port, "-Dtest=ShopTest#order", ""};

      options[4] = "-Dpafl.rerunIncludes=ShopTest";
      Build named = project.mvn(options).failed().warns("refused");
      assertThat(named.traced()).containsExactly("order");
      assertThat(server.requests).as("the build, the control and the trace").hasSize(3);

      options[4] = "-Dpafl.disposable=127.0.0.1:" + port;
      assertThat(project.mvn(options).failed().warns().causes())
          .containsExactly("change [order] Shop.java:17");
    }
  }

  @Test
  void filesOutsideTheProjectAreAsAPlainBuildLeavesThem() throws IOException {
    String notes = "src/main/java/shop/Notes.java";
    Project project =
        Project.of("outside")
            .use(SQLITE, "com.google.guava:guava:33.4.0-jre")
            .write("../home/precious/data.txt", "data")
            .write("../home/notes.db", "")
            .write("../home/mail.log", "")
            .commit("Take notes")
            .edit(notes, "sqlite:\" + HOME.resolve(\"notes.db\")", "sqlite::memory:\"")
            .edit(notes, "'\" + HOME.resolve(\"notes.db\") + \"'", "':memory:'")
            .edit(
                notes,
                "    MoreFiles",
                "    if (!directory.endsWith(\"cache\")) return false;\n    MoreFiles");
    long modified = project.path("../home/notes.db").toFile().lastModified();

    Build build =
        project.mvn("test", BUDGET, "-Dhome=" + project.path("../home")).failed().warns("refused");

    assertThat(project.read("../home/precious/data.txt")).isEqualTo("data");
    assertThat(project.path("../home/notes.db").toFile().lastModified()).isEqualTo(modified);
    assertThat(project.read("../home/mail.log")).isEqualTo("sent\n");
    // SQLite counts the transactions that changed a file, at this place of its header.
    assertThat(Files.readAllBytes(project.path("../home/orders.db"))[27]).isEqualTo((byte) 2);
    assertThat(build.causes()).allMatch(cause -> cause.startsWith("change? "));
    assertThat(build.traced()).hasSize(4);
    assertThat(build.log()).contains("would change " + project.path("../home"));
  }

  @Test
  @Tag("matrix")
  void whatTouchesNothingOfAnybodyElsesIsCheckedAndTraced() {
    Project project =
        Project.of("friendly")
            .release(17)
            .dependOn(SQLITE, "com.h2database:h2:2.3.232", "org.mockito:mockito-core:5.20.0")
            .surefire("<argLine>-Djava.io.tmpdir=${project.basedir}/../parent</argLine>")
            .commit("Open the shop")
            .edit("src/main/java/shop/Price.java", "* 12", "* 13");

    Build build = project.mvn("test", BUDGET).failed().warns();

    assertThat(build.causes())
        .containsExactly(
            "change [database, mocks, namedTemporaryFile, server, sqlite] Price.java:5");
    assertThat(build.traced()).hasSize(5);
  }

  @Test
  @Tag("matrix")
  @EnabledOnOs(value = OS.LINUX, architectures = "amd64")
  void soAreWireMockAndNettyUnlessThatInsistsOnNativeCode() {
    Project project =
        Project.of("friendly", "wiremock")
            .release(17)
            .dependOn("org.wiremock:wiremock-standalone:3.13.1", "io.netty:netty-all:4.1.118.Final")
            .commit("Open the shop")
            .edit("src/main/java/shop/Price.java", "* 12", "* 13");

    Build build = project.mvn("test", BUDGET).failed().warns("refused");

    assertThat(build.causes()).contains("change [mayUseEpoll, wireMock] Price.java:5");
    assertThat(build.traced()).containsExactlyInAnyOrder("mayUseEpoll", "wireMock");
    assertThat(build.log()).contains("<disposable>netty_transport_native_epoll</disposable>");
  }

  @Test
  @EnabledOnOs({OS.LINUX, OS.MAC})
  void mavenChangesNothingOutsideItsCopyAndCannotFindTheRepository() {
    String script =
        """
        cd "$(git rev-parse --show-toplevel)"
        grep -o 'zone=[a-z]*' pom.xml > ZONE.md
        git config core.hooksPath "$PWD/hooks"
        """;
    Project project =
        Project.of("edited")
            .write("generate.sh", script)
            .write("ZONE.md", "zone=north\n")
            .insert(
                "plugins",
                """
                <plugin><groupId>org.codehaus.mojo</groupId><artifactId>exec-maven-plugin</artifactId>
                  <version>3.5.1</version><executions><execution><phase>validate</phase><goals><goal>exec</goal></goals>
                  <configuration><executable>sh</executable><commandlineArgs>generate.sh</commandlineArgs></configuration>
                </execution></executions></plugin>
                <plugin><artifactId>maven-resources-plugin</artifactId><executions><execution>
                  <id>deploy</id><phase>process-resources</phase><goals><goal>copy-resources</goal></goals>
                  <configuration><outputDirectory>${server}</outputDirectory><overwrite>true</overwrite>
                  <resources><resource><directory>.</directory><includes><include>ZONE.md</include></includes></resource></resources>
                </configuration></execution></executions></plugin>""")
            .commit("Open the shop")
            .edit("pom.xml", "zone=north", "zone=south");
    String outside = "-Dserver=" + project.path("../server");

    assertThat(project.mvn("test", BUDGET, outside).failed().log())
        .contains("Maven would start the program sh", "<disposable>sh</disposable>");
    assertThat(project.mvn("test", BUDGET, outside, "-Dpafl.disposable=sh").failed().log())
        .contains("Maven would change " + project.path("../server/ZONE.md"));

    assertThat(project.read("ZONE.md") + project.read("../server/ZONE.md"))
        .isEqualTo("zone=south\n".repeat(2));
    assertThat(project.git("config", "core.hooksPath")).contains(project.path("hooks").toString());
  }

  @Test
  @Tag("matrix")
  void anUnknownAnnotationProcessorRunsOnlyUnderTheGuard() {
    Project project =
        Project.of("edited")
            .write(
                "../processor/Counter.java",
                """
                import java.nio.file.*;
                @javax.annotation.processing.SupportedAnnotationTypes("*")
                public class Counter extends javax.annotation.processing.AbstractProcessor {
                  public boolean process(java.util.Set<? extends javax.lang.model.element.TypeElement> all, javax.annotation.processing.RoundEnvironment round) {
                    try {
                      Files.writeString(Path.of(System.getenv("ROUNDS")), "x", StandardOpenOption.APPEND);
                      return false;
                    } catch (java.io.IOException e) { throw new Error(e); }
                  }
                }""")
            .write(
                "../processor/META-INF/services/javax.annotation.processing.Processor", "Counter")
            .write("../rounds", "");
    project.java("com.sun.tools.javac.Main", "-proc:none", "../processor/Counter.java").succeeded();
    project
        .java(
            "-m",
            "jdk.jartool/sun.tools.jar.Main",
            "cf",
            "../processor.jar",
            "-C",
            "../processor",
            ".")
        .succeeded();
    project
        .environment("ROUNDS", project.path("../rounds").toString())
        .edit(
            "pom.xml",
            "<build>",
            "<dependencies><dependency><groupId>a</groupId><artifactId>b</artifactId><version>1</version><scope>system</scope><systemPath>"
                + project.path("../processor.jar")
                + "</systemPath></dependency></dependencies><build>")
        .commit("Open the shop")
        .edit("src/main/java/shop/Limits.java", "10", "11");
    project.mvn("test", "-DwithoutPlugin", "-Dmaven.compiler.proc=full").failed();
    String once = project.read("../rounds");

    project.mvn("clean", "test", BUDGET, "-Dmaven.compiler.proc=full").failed().warns("refused");

    assertThat(project.read("../rounds")).isNotEmpty().isEqualTo(once + once);
  }
}
