package io.github.pafl.maven.internal.surefire;

import static java.util.Objects.requireNonNull;

import io.github.pafl.agent.internal.journal.Outcome;
import io.github.pafl.engine.internal.recording.Failure;
import io.github.pafl.engine.internal.recording.TestId;
import io.github.pafl.engine.internal.recording.TestResult;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.xml.sax.Attributes;
import org.xml.sax.SAXException;
import org.xml.sax.helpers.DefaultHandler;

/** Turns the {@code testcase} elements of one report into results. */
final class TestCaseHandler extends DefaultHandler {
  private final String ending;
  private final Map<String, List<TestResult>> byClass = new LinkedHashMap<>();
  private @Nullable String className;
  private String name = "";
  private Outcome verdict = Outcome.PASSED;
  private Failure failure = Failure.NONE;

  /** The text of the failure that is open. */
  private @Nullable StringBuilder detail;

  TestCaseHandler(String suffix) {
    ending = suffix.isEmpty() ? "" : "(" + suffix + ")";
  }

  /** Those of one class together, the suite's own first. */
  List<TestResult> results() {
    List<TestResult> all = new ArrayList<>();
    byClass.values().forEach(all::addAll);
    return all;
  }

  @Override
  public void startElement(String uri, String local, String element, Attributes attributes) {
    switch (element) {
      case "testsuite" -> {
        String group = valueOf(attributes, "group");
        enter((group.isBlank() ? "" : group + ".") + valueOf(attributes, "name"));
      }
      case "testcase" -> {
        if (className != null && attributes.getValue("classname") != null) {
          enter(valueOf(attributes, "classname"));
        }
        name = valueOf(attributes, "name");
        verdict = Outcome.PASSED;
        failure = Failure.NONE;
      }
      case "failure", "error" -> {
        verdict = Outcome.FAILED;
        failure = new Failure(valueOf(attributes, "type"), valueOf(attributes, "message"), "");
        detail = new StringBuilder();
      }
      case "flakyFailure", "flakyError" ->
          verdict = verdict == Outcome.FAILED ? verdict : Outcome.FLAKY;
      case "skipped" -> verdict = verdict == Outcome.PASSED ? Outcome.SKIPPED : verdict;
      default -> {}
    }
  }

  @Override
  public void characters(char[] text, int start, int length) {
    if (detail != null) {
      detail.append(text, start, length);
    }
  }

  @Override
  public void endElement(String uri, String local, String element) throws SAXException {
    if (detail != null) {
      failure = new Failure(failure.type(), failure.message(), detail.toString().stripLeading());
      detail = null;
    } else if (element.equals("testcase")) {
      if (className == null) {
        throw new SAXException("it is not a test report");
      }
      requireNonNull(byClass.get(className))
          .add(new TestResult(TestId.of(className, name), verdict, true, failure, null));
    }
  }

  private void enter(String given) {
    className =
        given.endsWith(ending) ? given.substring(0, given.length() - ending.length()) : given;
    byClass.putIfAbsent(className, new ArrayList<>());
  }

  private static String valueOf(Attributes attributes, String attribute) {
    return Objects.toString(attributes.getValue(attribute), "");
  }
}
