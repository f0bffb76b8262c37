package io.github.pafl.it;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.pafl.agent.internal.journal.Trace;
import io.github.pafl.agent.internal.journal.TraceReader;
import io.github.pafl.it.harness.Build;
import io.github.pafl.it.harness.Project;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/**
 * Secrets are planted by every route, go through generated code, and are in nothing that we write.
 */
class SecretsIT {
  /** Each turns the text {@code s} into another. */
  private static final List<String> STEPS =
      List.of(
          "return \"Key \" + s + '/';",
          "return new StringBuilder(s).reverse().toString();",
          "return Base64.getEncoder().encodeToString((\"ci:\" + s).getBytes());",
          "return new java.math.BigInteger(1, java.security.MessageDigest.getInstance(\"MD5\").digest(s.getBytes())).toString(32);",
          "char[] all = s.toCharArray(); for (int i = 0; i < all.length; i++) all[i] ^= 1; return new String(all);",
          "StringBuilder hex = new StringBuilder(); for (byte b : s.getBytes()) hex.append(\"qrstuvwxyz012345\".charAt(b & 15)); return hex.toString();",
          "char[] out = new char[s.length()]; for (int i = 0; i < out.length; i++) out[i] = DIGITS[s.charAt(i) % 10]; return String.valueOf(out);",
          "Map<String, List<String>> map = new HashMap<>(); map.put(\"a\", Arrays.asList(s.split(\"(?<=\\\\G.{9})\"))); return String.join(\"\", keep(map).get(\"a\"));",
          "StringBuilder out = new StringBuilder(); for (char c : s.toCharArray()) out.append(\"0123456789abcdefghijklmnopqrstuvwxyz\".indexOf(c) + 1); return out.toString();",
          "Box box = new Box(); box.bytes = s.substring(1).getBytes(); return new String(keep(box).bytes);",
          "List<Character> all = new ArrayList<>(); for (char c : s.toCharArray()) all.add(c); return keep(all).toString().replace(\", \", \"\");",
          "return java.util.stream.Stream.of(s).map(each -> each.replace('a', 'b') + 1).findAny().get();",
          "return java.net.URI.create(\"http://host/?q=\" + java.net.URLEncoder.encode(s, \"UTF-8\")).getRawQuery().substring(2);");

  private static final List<String> ROUTES =
      List.of(
          "System.getenv(\"ONE\")",
          "System.getenv().get(\"OF_THE_FORK\")",
          "System.getProperty(\"two\")",
          "System.getProperty(\"three\")",
          "load(\".env\").getProperty(\"FOUR\")",
          "load(\"untracked.properties\").getProperty(\"five\")",
          "new String(Files.readAllBytes(Paths.get(\"../elsewhere/six.bin\"))).trim()",
          "ResourceBundle.getBundle(\"local\").getString(\"seven\")",
          "named(read(0))",
          "keyed(read(1))",
          "\"amqp://ann:\" .concat(read(2)).concat(\"@queue\").substring(11, 31)");

  private final Random random = new Random(7);
  private final List<String> planted = Stream.generate(this::secret).limit(12).toList();

  private String secret() {
    return random.ints(9, 0, 26).mapToObj(i -> (char) ('a' + i) + "" + i % 10).collect(joining())
        + "Z^";
  }

  @Test
  void noSecretAndNothingComputedFromOneIsWrittenButHarmlessValuesAre() throws IOException {
    Project project =
        Project.of("edited")
            .write("src/main/java/shop/Client.java", client())
            .write("src/test/java/shop/ClientTest.java", test())
            .write("src/test/resources/tracked.txt", String.join("\n", planted.subList(8, 11)))
            .edit(
                "pom.xml",
                "</argLine>",
                "</argLine><systemPropertyVariables><three>${three}</three></systemPropertyVariables><environmentVariables><OF_THE_FORK>${fork}</OF_THE_FORK></environmentVariables>")
            .commit("Open the shop")
            .write(".git/info/exclude", ".env\nlocal.properties\n")
            .write(".env", "REGION=eu-west-1\nFOUR=" + planted.get(4))
            .write("untracked.properties", "five=" + planted.get(5))
            .write("../elsewhere/six.bin", "\0" + planted.get(6))
            .write("src/main/resources/local.properties", "seven=" + planted.get(7))
            .edit(
                "src/main/resources/shop.properties",
                "greeting=Hello",
                "greeting=Hi " + planted.get(0))
            .edit("src/main/resources/shop.properties", "opens=9", "db.password=" + planted.get(11))
            .write(
                "../settings.xml",
                "<settings><profiles><profile><id>a</id><properties><three>%s</three><fork>%s</fork></properties></profile></profiles><activeProfiles><activeProfile>a</activeProfile></activeProfiles></settings>"
                    .formatted(planted.get(3), planted.get(1)))
            .environment("ONE", planted.get(0))
            .environment("MODE", "staging");

    Build build =
        project.mvn("test", "-s", "../settings.xml", "-Dtwo=" + planted.get(2)).failed().warns();

    String written = build.written();
    List<String> computed = project.read("target/computed.txt").lines().toList();
    assertThat(computed).hasSize(ROUTES.size() * STEPS.size());
    assertThat(Stream.concat(planted.stream(), computed.stream()))
        .allSatisfy(
            secret ->
                assertThat(
                        written.contains(
                            secret.substring(secret.length() - 12, secret.length() - 2)))
                    .as(secret)
                    .isFalse());
    assertThat(build.traced()).filteredOn(test -> test.startsWith("route")).hasSize(ROUTES.size());
    assertThat(
            List.of(
                "$ONE",
                "[from ${fork}]",
                "${two}",
                "${three}",
                "[.env: FOUR]",
                "[from six.bin]",
                "staging",
                "eu-west-1"))
        .allSatisfy(shown -> assertThat(written.contains(shown)).as(shown).isTrue());
    assertThat(build.log()).contains("+  greeting=Hi $ONE", "There is no patch");
    Set<String> texts = new HashSet<>();
    try (DirectoryStream<Path> traces =
        Files.newDirectoryStream(project.path("target/pafl"), "*.trace")) {
      for (Path file : traces) {
        try (TraceReader reader = new TraceReader(file.toFile())) {
          Trace trace = reader.trace();
          IntStream.range(0, trace.site.length).mapToObj(trace::text).forEach(texts::add);
        }
      }
    }
    assertThat(texts).as("single characters").contains("'/'").doesNotContain("'^'", "'Z'");
  }

  @Test
  void aLongTextIsKeptInFullButNoLineOfItThatNamesASecret() throws IOException {
    Build build =
        Project.of("edited")
            .write(
                "src/test/resources/service.conf",
                "# The settings of the service, as they are for the tests of the shop.\nretries=three times\ndb:\n  password: "
                    + planted.get(0)
                    + "\n")
            .write(
                "src/main/java/shop/Conf.java",
"""
package shop;
import java.nio.file.*;
class Conf {
                  static String KNOWN = "A harmless text that is far too long for a brief value, with its own ending".toUpperCase();
  static int size() throws Exception {
    String all = new String(Files.readAllBytes(Paths.get("src/test/resources/service.conf")));
    return all.length()  + KNOWN.length();
  }
}
""")
            .write(
                "src/test/java/shop/ConfTest.java",
"""
package shop;
import org.junit.jupiter.api.*;
class ConfTest {
  @Test void size() throws Exception { Assertions.assertEquals(0, Conf.size()); }
}
""")
            .commit("Open the shop")
            .mvn("test")
            .failed();

    assertThat(build.written())
        .contains("WITH ITS OWN ENDING")
        .doesNotContain(planted.get(0).substring(0, 10));
  }

  /** Each route's secret goes through each step, after another that is drawn by lot. */
  private String client() {
    StringBuilder methods = new StringBuilder();
    for (int step = 0; step < STEPS.size(); step++) {
      methods.append(
          "static String step%d(String s) throws Exception {\n%s\n}\n"
              .formatted(step, STEPS.get(step).replace("; ", ";\n")));
    }
    for (int route = 0; route < ROUTES.size(); route++) {
      methods.append(
          "static String route%d(List<String> all) throws Exception {\nString s = %s;\n"
              .formatted(route, ROUTES.get(route)));
      for (int step = 0; step < STEPS.size(); step++) {
        methods.append(
            "all.add(step%d(step%d(s)));\n".formatted(step, 1 + random.nextInt(STEPS.size() - 1)));
      }
      methods.append("return all.get(%d);\n}\n".formatted(route));
    }
    return """
        package shop;
        import java.nio.file.*;
        import java.util.*;
        class Client {
          static final char[] DIGITS = "a1b2c3d4e5".toCharArray();
          static class Box { byte[] bytes; }
          static <T> T keep(T value) { return value; }
          static Properties load(String file) throws Exception {
            Properties all = new Properties();
            all.load(new java.io.FileReader(file));
            return all;
          }
          static String read(int line) throws Exception {
            return Files.readAllLines(Paths.get("src/test/resources/tracked.txt")).get(line);
          }
          static String named(String password) { return password; }
          static String keyed(String text) { return Collections.singletonMap("apiKey", text).get("apiKey"); }
          static String harmless() throws Exception {
            char slash = '/';
            String mode = System.getenv("MODE");
            String region = load(".env").getProperty("REGION");
            return mode + slash + region;
          }
        %s}
        """
        .formatted(methods);
  }

  private static String test() {
    return """
        package shop;
        import java.nio.file.*;
        import java.util.*;
        import org.junit.jupiter.api.*;
        class ClientTest {
          static void check(List<String> all, String result) throws Exception {
            Files.write(Paths.get("target/computed.txt"), all, StandardOpenOption.CREATE, StandardOpenOption.APPEND);
            Assertions.assertEquals(Client.harmless(), result);
          }
        %s}
        """
        .formatted(
            IntStream.range(0, ROUTES.size())
                .mapToObj(
                    "@Test void route%1$d() throws Exception { List<String> all = new ArrayList<>(); check(all, Client.route%1$d(all)); }\n"
                        ::formatted)
                .collect(joining()));
  }
}
