package io.github.pafl.it.harness;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.abort;

import java.io.File;
import java.net.URI;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.openqa.selenium.By;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.WindowType;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.interactions.Actions;
import org.openqa.selenium.logging.LogEntry;
import org.openqa.selenium.logging.LogType;
import org.openqa.selenium.logging.LoggingPreferences;

/** Headless Chromium. Without one, a test is skipped, except in CI, where it fails. */
public final class Browser implements AutoCloseable {
  /**
   * Held, so that its level lasts. It warns that it has no typed DevTools API for this Chromium.
   */
  private static final Logger SELENIUM_LOG = Logger.getLogger("org.openqa.selenium");

  private final ChromeDriver driver;

  public Browser() {
    SELENIUM_LOG.setLevel(Level.SEVERE);
    File chromedriver = onPath("chromedriver");
    ChromeOptions options =
        new ChromeOptions().setBinary(onPath("chromium", "chromium-browser", "google-chrome"));
    options.addArguments(
        "--headless",
        "--disable-gpu",
        "--disable-quic",
        "--disable-background-networking",
        "--disable-component-update",
        "--disable-sync");
    if (System.getProperty("user.name").equals("root")) {
      options.addArguments("--no-sandbox");
    }
    LoggingPreferences logging = new LoggingPreferences();
    logging.enable(LogType.BROWSER, Level.WARNING);
    options.setCapability("goog:loggingPrefs", logging);

    driver =
        new ChromeDriver(
            new ChromeDriverService.Builder().usingDriverExecutable(chromedriver).build(), options);
    driver
        .manage()
        .timeouts()
        .implicitlyWait(Duration.ofMinutes(2))
        .scriptTimeout(Duration.ofMinutes(2));
    view(1200, "light");
  }

  public Browser open(URI page) {
    driver.get(page.toString());
    return this;
  }

  public Browser view(int width, String colourScheme) {
    driver.executeCdpCommand(
        "Emulation.setDeviceMetricsOverride",
        Map.of("width", width, "height", 800, "deviceScaleFactor", 1, "mobile", false));
    driver.executeCdpCommand(
        "Emulation.setEmulatedMedia",
        Map.of("features", List.of(Map.of("name", "prefers-color-scheme", "value", colourScheme))));
    return this;
  }

  public Browser withoutScripts() {
    driver.executeCdpCommand("Emulation.setScriptExecutionDisabled", Map.of("value", true));
    return this;
  }

  /** Waits for the element. */
  public WebElement find(String selector) {
    return driver.findElement(By.cssSelector(selector));
  }

  /** The first link with this text inside the elements that a selector names. */
  public WebElement link(String text, String within) {
    return driver.findElements(By.cssSelector(within + " a")).stream()
        .filter(link -> link.getText().equals(text))
        .findFirst()
        .orElseThrow(() -> new AssertionError("No link " + text + " in " + texts(within)));
  }

  /** Clicks the element that has this text, even if it is scrolled out of sight. */
  public void click(String selector, String text) {
    find(selector);
    driver.executeScript(
        "[...document.querySelectorAll(arguments[0])].find(each => each.textContent === arguments[1]).click()",
        selector,
        text);
  }

  /** Waits until the debugger is at a place, and gives the text of its line. */
  public String at(String place) {
    waitFor(
        "document.querySelector('#source .marked') && where.textContent.startsWith('"
            + place
            + "')");
    return find("#source .marked").getText();
  }

  public void doubleClick(String selector) {
    new Actions(driver).doubleClick(find(selector)).perform();
  }

  /** Comes back to this tab afterwards. */
  public void inAnotherTab(Runnable steps) {
    String own = driver.getWindowHandle();
    driver.switchTo().newWindow(WindowType.TAB);
    steps.run();
    driver.switchTo().window(own);
  }

  public Browser back() {
    driver.navigate().back();
    return this;
  }

  public Browser reload() {
    driver.navigate().refresh();
    return this;
  }

  /** The texts of the visible elements, of which there must be one at least. */
  public List<String> texts(String selector) {
    return driver.findElements(By.cssSelector(selector)).stream()
        .filter(WebElement::isDisplayed)
        .map(WebElement::getText)
        .toList();
  }

  public Browser press(CharSequence... keys) {
    new Actions(driver).sendKeys(keys).perform();
    return this;
  }

  public Object evaluate(String expression) {
    return driver.executeScript("return " + expression);
  }

  public void waitFor(String condition) {
    driver.executeAsyncScript(
        "const poll = () => " + condition + " ? arguments[0]() : setTimeout(poll, 20); poll();");
  }

  /** What the console has shown since the last call. */
  public List<String> errors() {
    return driver.manage().logs().get(LogType.BROWSER).getAll().stream()
        .map(LogEntry::getMessage)
        .toList();
  }

  /** The serious and critical findings of axe on the page. */
  public Object seriousFindings() {
    driver.executeScript(
        Project.io(
            () ->
                new String(
                    Browser.class.getResourceAsStream("/axe.min.js").readAllBytes(), UTF_8)));
    return driver.executeAsyncScript(
        """
        axe.run({preload: false}).then(result => arguments[0](result.violations
          .filter(v => ['serious', 'critical'].includes(v.impact))
          .map(v => v.id + ': ' + v.nodes[0].html + ' ' + v.nodes[0].failureSummary)));""");
  }

  @Override
  public void close() {
    driver.quit();
  }

  private static File onPath(String... names) {
    for (String name : names) {
      for (String directory : System.getenv("PATH").split(File.pathSeparator)) {
        if (new File(directory, name).canExecute()) {
          return new File(directory, name);
        }
      }
    }
    String message = "There is no " + names[0] + " on the PATH, so the page cannot be tested.";
    assertThat(System.getenv("CI")).as(message).isNull();
    System.err.println("Skipping a browser test. " + message);
    return abort(message);
  }
}
