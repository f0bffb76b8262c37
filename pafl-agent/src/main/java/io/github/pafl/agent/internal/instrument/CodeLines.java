package io.github.pafl.agent.internal.instrument;

import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import org.jacoco.core.analysis.Analyzer;
import org.jacoco.core.analysis.IClassCoverage;
import org.jacoco.core.analysis.IMethodCoverage;
import org.jacoco.core.data.ExecutionDataStore;

/**
 * The lines of a class that a person wrote. JaCoCo's filters rule out what compilers and Lombok
 * generate, such as bridge methods, {@code values()} and the closing of resources.
 */
final class CodeLines {
  /** For a class that is not ranked. */
  static final CodeLines NONE = new CodeLines(false);

  private static final CodeLines ALL = new CodeLines(true);

  private final Map<String, IMethodCoverage> methods = new HashMap<>();
  private final boolean all;

  private CodeLines(boolean all) {
    this.all = all;
  }

  static CodeLines of(byte[] classFile, String name) {
    CodeLines lines = new CodeLines(false);
    try {
      new Analyzer(new ExecutionDataStore(), lines::add).analyzeClass(classFile, name);
      return lines;
    } catch (IOException e) {
      // JaCoCo refuses a class that its own offline mode has instrumented.
      return ALL;
    }
  }

  private void add(IClassCoverage coverage) {
    for (IMethodCoverage method : coverage.getMethods()) {
      methods.put(method.getName() + method.getDesc(), method);
    }
  }

  /** Whether the method, given by name and descriptor, is known to have such a line. */
  boolean hasLines(String method) {
    IMethodCoverage coverage = methods.get(method);
    return coverage != null && coverage.getFirstLine() > 0;
  }

  boolean contains(String method, int line) {
    IMethodCoverage coverage = methods.get(method);
    return all
        || (coverage != null && coverage.getLine(line).getInstructionCounter().getTotalCount() > 0);
  }

  boolean hasCode() {
    return !methods.isEmpty();
  }
}
