package io.github.pafl.maven.internal.surefire;

import io.github.pafl.engine.internal.recording.TestResult;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javax.xml.parsers.ParserConfigurationException;
import javax.xml.parsers.SAXParser;
import javax.xml.parsers.SAXParserFactory;
import org.jspecify.annotations.Nullable;
import org.xml.sax.InputSource;
import org.xml.sax.SAXException;
import org.xml.sax.SAXParseException;

/**
 * Reads the verdicts of JUnit-style XML files. One parser serves all, since making it costs more
 * than a file.
 */
public final class XmlReport {
  private final String suffix;
  private @Nullable SAXParser parser;

  /** Takes Surefire's {@code reportNameSuffix}, which is dropped from class names. */
  public XmlReport(String suffix) {
    this.suffix = suffix;
  }

  /**
   * One result, with no coverage, for each {@code testcase} entry.
   *
   * @throws IOException with the cause in words, if the file is no such report
   */
  public List<TestResult> read(Path file) throws IOException {
    TestCaseHandler entries = new TestCaseHandler(suffix);
    try (BoundedXml xml = new BoundedXml(Files.newInputStream(file))) {
      if (parser == null) {
        parser = SAXParserFactory.newDefaultInstance().newSAXParser();
      }
      parser.parse(new InputSource(xml), entries);
    } catch (SAXParseException e) {
      throw new IOException("line " + e.getLineNumber() + ": " + e.getMessage(), e);
    } catch (SAXException | ParserConfigurationException e) {
      throw new IOException(e.getMessage(), e);
    }
    return entries.results();
  }
}
