package io.github.pafl.it;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.net.httpserver.HttpServer;
import io.github.pafl.it.harness.Browser;
import io.github.pafl.it.harness.Build;
import io.github.pafl.it.harness.Project;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.net.URLConnection;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;

class PageIT {
  private static final String JENKINS_POLICY =
      "sandbox allow-same-origin; default-src 'none'; img-src 'self'; style-src 'self';";
  private static final String PHRASED_NAMES =
      """
      <statelessTestsetReporter implementation="org.apache.maven.plugin.surefire.extensions.junit5.JUnit5Xml30StatelessReporter">
      <usePhrasedTestCaseMethodName>true</usePhrasedTestCaseMethodName></statelessTestsetReporter>""";

  private static Build build;
  private static Path report;

  /** Three faults, and text that is markup in every format. The report is opened from a copy. */
  @BeforeAll
  static void buildAndMoveTheReport() throws IOException {
    Project project = Project.of("shop", "two-bugs", "hostile").surefire(PHRASED_NAMES);
    build = project.mvn("test", "-Dpafl.formula=sbi").failed().counts(10, 6, 0, 0).warns();
    report = Files.move(project.path("target/site/pafl"), project.path("../copied report"));
  }

  @Test
  void theFirstScreenSaysWhatFailedAndWhereToLook() {
    try (Browser browser = new Browser().open(page("index.html"))) {
      assertThat(browser.texts("h1")).containsExactly("6 tests failed");
      assertThat(browser.texts("h2"))
          .containsSubsequence("Where to look", "Where to look", "Where to look", "What failed");
      assertThat(browser.texts(".suspect"))
          .anyMatch(
              text ->
                  text.contains("Label.java:")
                      && text.contains("throw new IllegalArgumentException"));
      assertThat(browser.texts(".suspect .marked .keyword")).contains("if");
      assertThat(browser.texts(".suspect .marked .gutter")).allMatch(text -> text.matches("\\d+%"));
      assertThat(browser.texts(".map li")).hasSize(4);
    }
  }

  @Test
  void failuresAreGroupedComparedAndLinkedToTheSource() {
    try (Browser browser = new Browser().open(page("failures.html"))) {
      assertThat(browser.texts("h2"))
          .contains(
              "The best guess for 3 tests is Fare.java:9",
              "The best guess for 2 tests is Tax.java:9");
      assertThat(String.join("\n", browser.texts(".failure")))
          .containsSubsequence(
              "<script>alert(1)</script>",
              "most similar passing test is LabelTest.passes",
              "Only the failing test ran",
              "Label.java:10");

      browser.find(".trace a[href*='Label']").click();

      assertThat(browser.find("#L10[open] .about").getText())
          .contains("1 failing test", "`x|y`", "0 passing tests");
      assertThat(browser.find("#L7 .comment").getText()).endsWith("over two lines */");
      assertThat(browser.find("#L9 code").getText())
          .contains("</code><img src=x onerror=alert(1)>");
      assertThat(browser.errors()).isEmpty();
    }
  }

  @Test
  void keysStepThroughTheSuspectsAcrossFiles() {
    try (Browser browser = new Browser().open(page("index.html"))) {
      List<String> files =
          build
              .project()
              .validRanking("../copied report/ranking.json")
              .get("lines")
              .findValuesAsText("file");
      assertThat(files.subList(0, 2)).doesNotHaveDuplicates();
      browser.press("j").find("#L9[open]");
      browser.press("j").find("details[open] a[rel=prev]");
      assertThat(files.get(1)).endsWith(browser.find("h1").getText());
      browser.press("k").find("#L9[open]:not(:has(a[rel=prev]))");
      assertThat(files.get(0)).endsWith(browser.find("h1").getText());
      assertThat(browser.press(Keys.ENTER).find("#L9:not([open])").isDisplayed()).isTrue();
    }
  }

  @Test
  void theRankingIsSearchedFilteredAndRolledUp() {
    try (Browser browser = new Browser().open(page("ranking.html"))) {
      assertThat(browser.press("/", "PERCENT 50").texts("tbody tr"))
          .singleElement()
          .asString()
          .contains("Tax.java:9");

      browser.open(page("ranking.html")).find("option[value=only-failing]").click();
      assertThat(browser.texts("tbody a"))
          .containsExactlyInAnyOrder("Fare.java:9", "Label.java:10", "Tax.java:9");

      browser.find(".levels a[href='#class']").click();
      browser.find("#class:not([hidden])");
      assertThat(browser.texts("tbody code"))
          .containsExactlyInAnyOrder("shop.Fare", "shop.Label", "shop.Tax");
    }
  }

  @Test
  void theSourceShowsTheSliceOfOneFailure() {
    try (Browser browser = new Browser().open(page(sourceOf("Tax")))) {
      assertThat(browser.find("#L9 .slice").getText()).isEqualTo("◆");

      browser.evaluate(
          "[...document.querySelectorAll('#slices option')].find(e => e.text.startsWith('Label')).id = 'other'");
      browser.find("#other").click();

      assertThat(browser.find("#L9.outside .slice").getText()).isEmpty();
    }
  }

  @Test
  void pathsShowThePassingTestsOnAFailingOne() {
    Project mid = Project.of("mid");
    mid.mvn("test", "-Dpafl.formula=sbi");

    try (Browser browser = new Browser().open(mid.path("target/site/pafl/paths.html").toUri())) {
      assertThat(browser.texts("tbody td:first-child"))
          .containsExactly("1.00", "0.50", "0.25", "0.00", "0.00");
      assertThat(browser.texts("tbody tr:nth-child(3) td:nth-child(3) li")).hasSize(3);
    }
  }

  @Test
  void everyPageIsAccessibleOfflineAndFitsInLightDarkWideAndNarrow() {
    try (Browser browser = new Browser()) {
      for (String file :
          List.of(
              "index.html",
              "failures.html",
              "ranking.html",
              "paths.html",
              "debug.html",
              "run.html",
              sourceOf("Label") + "#L10")) {
        assertThat(browser.view(1200, "light").open(page(file)).seriousFindings())
            .as(file)
            .isEqualTo(List.of());
        Object light = browser.evaluate("getComputedStyle(document.body).backgroundColor");
        assertThat(browser.view(360, "dark").seriousFindings()).as(file).isEqualTo(List.of());
        assertThat(browser.evaluate("getComputedStyle(document.body).backgroundColor"))
            .isNotEqualTo(light);
        assertThat((Long) browser.evaluate("document.documentElement.scrollWidth"))
            .as(file)
            .isLessThanOrEqualTo(360);
        assertThat(
                browser.evaluate(
                    "[...document.querySelectorAll('[src], [href]')].filter(e => !(e.src ?? e.href).startsWith('file:')).length"))
            .isEqualTo(0L);
        assertThat(
                browser.evaluate(
                    "[...document.querySelectorAll('img, b, [style]:not(svg), style, script:not([src])')].map(e => e.outerHTML)"))
            .as(file)
            .isEqualTo(List.of());
        assertThat(browser.errors()).as(file).isEmpty();
      }
    }
  }

  @Test
  void rankingAndSourceAreReadableWithoutScripts() {
    try (Browser browser = new Browser().withoutScripts()) {
      checkReadable(browser.open(page("ranking.html")));
    }
  }

  @Test
  void rankingAndSourceAreReadableUnderJenkinssPolicy() throws IOException {
    HttpServer server =
        HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
    server.createContext(
        "/",
        exchange -> {
          String file = exchange.getRequestURI().getPath().substring(1);
          byte[] content = Files.readAllBytes(report.resolve(file));
          exchange.getResponseHeaders().add("Content-Security-Policy", JENKINS_POLICY);
          exchange
              .getResponseHeaders()
              .add(
                  "Content-Type",
                  file.endsWith(".css")
                      ? "text/css"
                      : URLConnection.guessContentTypeFromName(file));
          exchange.sendResponseHeaders(200, content.length);
          try (exchange) {
            exchange.getResponseBody().write(content);
          }
        });
    server.start();
    try (Browser browser = new Browser()) {
      checkReadable(
          browser.open(
              URI.create("http://localhost:" + server.getAddress().getPort() + "/ranking.html")));
      browser.find("nav a[href$='index.html']").click();
      browser.find("#failed summary").click();
      assertThat(browser.texts(".failed li")).hasSize(6);
      assertThat(browser.errors()).allMatch(error -> error.contains("script"));
    } finally {
      server.stop(0);
    }
  }

  @Test
  void usersTextStaysTextOnTheConsole() {
    assertThat(build.log().substring(build.log().indexOf("PAFL:")))
        .contains("LabelTest.<b>bold</b> `x|y`")
        .doesNotContain("\u001b[31m");
  }

  private static void checkReadable(Browser browser) {
    assertThat(browser.find("#filters").isDisplayed()).isFalse();
    assertThat(browser.texts("h2"))
        .containsExactly("By line", "By method", "By class", "By module");
    browser.find("tbody a[href*='Label']").click();
    browser.find("#L10 summary").click();
    assertThat(browser.find("#L10").getText())
        .contains("throw new IllegalArgumentException", "1 failing test");
    assertThat(browser.find("#L10 summary").getCssValue("border-left-width")).isEqualTo("4px");
  }

  private static URI page(String file) {
    return URI.create(report.toUri() + file);
  }

  private static String sourceOf(String className) {
    return "source/"
        + Stream.of(report.resolve("source").toFile().list())
            .filter(name -> name.endsWith("-" + className + ".java.html"))
            .findFirst()
            .orElseThrow();
  }
}
