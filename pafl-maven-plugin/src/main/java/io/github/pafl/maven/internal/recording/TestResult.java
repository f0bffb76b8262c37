package io.github.pafl.maven.internal.recording;

import org.jspecify.annotations.Nullable;

/**
 * One invocation of a test.
 *
 * @param reported whether Surefire's XML has it, which a JVM that ends early prevents
 * @param coverage null where it is not known
 */
public record TestResult(
    String className,
    String name,
    Verdict verdict,
    boolean reported,
    Failure failure,
    @Nullable Coverage coverage) {
  public TestResult {
    className = Failure.cut(className, 1_000);
    name = Failure.cut(name, 1_000);
  }

  /** Whether it passed or failed, and so would count in a ranking, but has no coverage. */
  public boolean lacksCoverage() {
    return coverage == null && (verdict == Verdict.PASSED || verdict == Verdict.FAILED);
  }

  /** The name without its package, as Surefire's summary prints it. */
  public String shortName() {
    String simple = className.replaceFirst("^(?:[\\w$]+\\.)+(?=[\\w$]+$)", "");
    return name.isEmpty() || name.equals(className) ? simple : simple + "." + name;
  }
}
