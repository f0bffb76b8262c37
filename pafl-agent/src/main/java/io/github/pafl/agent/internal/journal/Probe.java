package io.github.pafl.agent.internal.journal;

/** A flag that instrumented code sets: either a line was run, or a class was used. */
public final class Probe {
  /** For a line, its source file by package and name. For a use, the class. */
  public final String target;

  /** The line's number, or 0 for a use. */
  public final int line;

  public final String method;
  public final String descriptor;

  Probe(String target, int line, String method, String descriptor) {
    this.target = target;
    this.line = line;
    this.method = method;
    this.descriptor = descriptor;
  }

  public static Probe line(String source, int line, String method, String descriptor) {
    return new Probe(source, line, method, descriptor);
  }

  public static Probe use(String className) {
    return new Probe(className, 0, "", "");
  }

  public boolean isLine() {
    return line > 0;
  }
}
