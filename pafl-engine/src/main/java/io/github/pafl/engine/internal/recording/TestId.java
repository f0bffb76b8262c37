package io.github.pafl.engine.internal.recording;

import io.github.pafl.agent.internal.journal.Selection;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Which test a result is of.
 *
 * @param className as reports have it, which may be a name for display
 * @param name likewise, with the invocation's index or arguments
 * @param testClass the class to run it by
 * @param method the method to run it by, or "" for a failure of the class as a whole
 */
public record TestId(String className, String name, String testClass, String method) {
  private static final int MAX_LENGTH = 1_000;
  private static final Pattern PACKAGE = Pattern.compile("^(?:[\\w$]+\\.)+(?=[\\w$]+$)");

  private static final Pattern INDEX = Pattern.compile("\\[\\d+(?=[]:])");

  public TestId {
    className = Failure.cut(className, MAX_LENGTH);
    name = Failure.cut(name, MAX_LENGTH);
    testClass = Failure.cut(testClass, MAX_LENGTH);
    method = Failure.cut(method, MAX_LENGTH);
  }

  /** For a test of which only its reported names are known. */
  public static TestId of(String className, String name) {
    return new TestId(
        className, name, className, name.equals(className) ? "" : Selection.methodOf(name));
  }

  /** The method with the number of the invocation, if its name has one, as in "total[3]". */
  public String invocation() {
    Matcher index = INDEX.matcher(name);
    return index.find() ? method + index.group() + "]" : method;
  }

  /** The name without its package, as Surefire's summary prints it. */
  public String shortName() {
    String simple = PACKAGE.matcher(className).replaceFirst("");
    return name.isEmpty() || name.equals(className) ? simple : simple + "." + name;
  }
}
