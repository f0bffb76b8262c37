package io.github.pafl.maven.internal.surefire;

import io.github.pafl.agent.internal.journal.Outcome;
import io.github.pafl.engine.internal.recording.Failure;
import io.github.pafl.engine.internal.recording.TestId;
import io.github.pafl.engine.internal.recording.TestResult;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import javax.xml.parsers.ParserConfigurationException;
import org.apache.maven.plugin.surefire.log.api.NullConsoleLogger;
import org.apache.maven.plugins.surefire.report.ReportTestCase;
import org.apache.maven.plugins.surefire.report.ReportTestSuite;
import org.apache.maven.plugins.surefire.report.TestSuiteXmlParser;
import org.jspecify.annotations.Nullable;
import org.xml.sax.SAXException;
import org.xml.sax.SAXParseException;

/** Reads the verdicts of one JUnit-style XML file. */
public final class XmlReport {
  private XmlReport() {}

  /**
   * One result, with no coverage, for each {@code testcase} entry.
   *
   * @param suffix Surefire's {@code reportNameSuffix}, which is dropped from class names
   * @throws IOException with the cause in words, if the file is no such report
   */
  public static List<TestResult> read(Path file, String suffix) throws IOException {
    List<TestResult> results = new ArrayList<>();
    try (BoundedXml xml = new BoundedXml(Files.newInputStream(file))) {
      for (ReportTestSuite suite : new TestSuiteXmlParser(new NullConsoleLogger()).parse(xml)) {
        suite.getTestCases().forEach(entry -> results.add(result(entry, suffix)));
      }
    } catch (SAXParseException e) {
      throw new IOException("line " + e.getLineNumber() + ": " + e.getMessage(), e);
    } catch (SAXException | ParserConfigurationException e) {
      throw new IOException(e.getMessage(), e);
    } catch (RuntimeException e) {
      throw new IOException("it is not a test report", e);
    }
    return results;
  }

  private static TestResult result(ReportTestCase entry, String suffix) {
    String className = text(entry.getFullClassName());
    String ending = "(" + suffix + ")";
    if (!suffix.isEmpty() && className.endsWith(ending)) {
      className = className.substring(0, className.length() - ending.length());
    }
    Outcome verdict = verdict(entry);
    Failure failure =
        verdict == Outcome.FAILED
            ? new Failure(
                text(entry.getFailureType()),
                text(entry.getFailureMessage()),
                text(entry.getFailureDetail()))
            : Failure.NONE;
    return new TestResult(
        TestId.of(className, text(entry.getName())), verdict, true, failure, null);
  }

  private static Outcome verdict(ReportTestCase entry) {
    // The parser's own flags take a failure with no type, or a skip with no message, for a pass.
    if (entry.getFailureDetail() != null) {
      return Outcome.FAILED;
    }
    if (entry.hasFlakes()) {
      return Outcome.FLAKY;
    }
    return "skipped".equals(entry.getFailureType()) ? Outcome.SKIPPED : Outcome.PASSED;
  }

  private static String text(@Nullable String value) {
    return value == null ? "" : value;
  }
}
