package io.github.pafl.agent.internal.journal;

/** One thing that an instruction does. Each time it does so is a node of a trace. */
public final class Site {
  /** What a node stands for. */
  public enum Role {
    /** The value of an expression. */
    VALUE,
    /** A write to a variable, a field or an element. */
    WRITE,
    /** A read of a field or an element, or a value that waits for its use. */
    READ,
    ARGUMENT,
    CALL,
    RETURN,
    /** A condition, whose value is 1 if it held, or a switch, whose value is its key. */
    BRANCH,
    /** A {@code break}, {@code continue} or {@code return} with no value. */
    JUMP,
    THROW,
    /** What library code keeps in an object. */
    STATE,
    /** Depends on as many nodes just before it as its value says. */
    PATH,
    /** A path on which main code could have changed what a test reads, and did not. */
    MISSED_CHANCE,
    /** A failed comparison of its first operand, the actual value, with its second. */
    MISMATCH,
    /** Any other failed assertion. */
    FAILED_CHECK,
    /** An assertion that held, and that found its first operand equal to its second. */
    MATCH,
    /**
     * The running call starts another, to which the next nodes belong. Its value is the receiver.
     */
    ENTER,
    /**
     * The next nodes belong to the call that was entered as many nodes back as its value says, or
     * to none if that is 0.
     */
    RESUME,
    /**
     * An argument that a mock has kept, as a test finds it after a change. Its first operand is the
     * argument as it was at the call, and the others are what has written it since.
     */
    ALTERED
  }

  /** What a node's value says about its operands. */
  public enum Mapping {
    /** The value is its first operand, which the others only select. */
    COPY,
    /** A change to any one operand would change it. */
    ONE_TO_ONE,
    /** One-to-one unless it is 0. */
    PRODUCT,
    /** One-to-one if it is 1. */
    EQUAL,
    /** One-to-one if it is 0. */
    UNEQUAL,
    MANY_TO_ONE,
    /** Its value is no function of its operands. */
    OPAQUE
  }

  public final Code code;
  public final Role role;
  public final Mapping mapping;

  /** Of its values: one of {@code ZCIJFD}, {@code L} for a reference, or {@code V} for none. */
  public final char type;

  /** The variable or the expression, much as the source has it. */
  public final String label;

  public Site(Code code, Role role, Mapping mapping, char type, String label) {
    this.code = code;
    this.role = role;
    this.mapping = mapping;
    this.type = type;
    this.label = label;
  }

  /** Where an instruction is. */
  public static final class Code {
    public final String className;
    public final String method;
    public final String descriptor;

    /** Its index among the method's instructions. */
    public final int index;

    public final boolean main;

    /** By package and name, such as {@code shop/Fare.java}. */
    public final String source;

    /** The source line, or 0 for code that a compiler made up. */
    public final int line;

    public Code(
        String className,
        String method,
        String descriptor,
        int index,
        boolean main,
        String source,
        int line) {
      this.className = className;
      this.method = method;
      this.descriptor = descriptor;
      this.index = index;
      this.main = main;
      this.source = source;
      this.line = line;
    }

    /** Names the instruction in the same way in every JVM. */
    public String place() {
      return ExperimentRequest.placeOf(className, method, descriptor, index);
    }
  }
}
