package io.github.pafl.engine.internal.method.flow;

/** What code reads or writes. Objects are not told apart, so one may stand for many. */
public record Variable(Kind kind, String name) implements Comparable<Variable> {
  public static final Variable ANY_FIELD = new Variable(Kind.ANY_FIELD, "");
  public static final Variable ELEMENTS = new Variable(Kind.ELEMENTS, "");
  public static final Variable LIBRARY_STATE = new Variable(Kind.LIBRARY_STATE, "");

  /** The recording stores the ordinal, so new constants go last. */
  public enum Kind {
    FIELD,
    /** What a method is called with. The name is the method's, with its descriptor. */
    PARAMETERS,
    /** What a method returns, under the same name. */
    RESULT,
    LOCAL,
    ANY_FIELD,
    /** The elements of any array. */
    ELEMENTS,
    /** What a library keeps in any of its objects. */
    LIBRARY_STATE
  }

  public static Variable field(String name) {
    return new Variable(Kind.FIELD, name);
  }

  public static Variable local(String name) {
    return new Variable(Kind.LOCAL, name);
  }

  public static Variable parametersOf(String signature) {
    return new Variable(Kind.PARAMETERS, signature);
  }

  public static Variable resultOf(String signature) {
    return new Variable(Kind.RESULT, signature);
  }

  /** The name as the source has it. */
  public String member() {
    return name.contains("(") ? name.substring(0, name.indexOf('(')) : name;
  }

  @Override
  public int compareTo(Variable other) {
    return kind == other.kind ? name.compareTo(other.name) : kind.compareTo(other.kind);
  }
}
