package io.github.pafl.engine.internal.slice;

/**
 * One thing that a line does. Each of its executions is a node of the dependence graph.
 *
 * @param line any number that tells its line from others, or {@link #NOWHERE}
 * @param block the line as a block of the spectrum, or {@link #NOWHERE} if it is not ranked
 * @param method any number, from 0, that tells its method from others
 */
public record Statement(
    int line, int block, int method, Origin origin, Role role, Mapping mapping, Type type) {
  public static final int NOWHERE = -1;

  /** Whose code it is. */
  public enum Origin {
    TEST,
    /** A constructor or an initializer of main code, with which a test may write a literal. */
    INITIALIZER,
    MAIN
  }

  /** What a node stands for. */
  public enum Role {
    VALUE,
    WRITE,
    READ,
    ARGUMENT,
    CALL,
    RETURN,
    BRANCH,
    JUMP,
    THROW,
    STATE,
    /** Depends on as many nodes just before it as its value says. */
    PATH,
    /** A path on which main code could have changed what a test reads, and did not. */
    MISSED_CHANCE,
    /** A failed comparison of its first operand, the actual value, with its second. */
    MISMATCH,
    FAILED_CHECK,
    /** An assertion that held, and that found its first operand equal to its second. */
    MATCH
  }

  /** What a node's value says about its operands. */
  public enum Mapping {
    COPY,
    ONE_TO_ONE,
    PRODUCT,
    EQUAL,
    UNEQUAL,
    MANY_TO_ONE,
    OPAQUE;

    /** Whether no other value of the operand would have given this result. */
    boolean determines(int operand, long result) {
      return switch (this) {
        case COPY -> operand == 0;
        case ONE_TO_ONE -> true;
        case PRODUCT, EQUAL -> result != 0;
        case UNEQUAL -> result == 0;
        case MANY_TO_ONE, OPAQUE -> false;
      };
    }
  }

  /** How to read a node's value. */
  public enum Type {
    VOID,
    PRIMITIVE,
    /** Only the low half counts. It is odd for an object that is known by identity alone. */
    REFERENCE
  }

  public boolean isMain() {
    return origin != Origin.TEST && line != NOWHERE;
  }

  public boolean isRankedBranch() {
    return role == Role.BRANCH && block != NOWHERE;
  }

  boolean isPath() {
    return role == Role.PATH || role == Role.MISSED_CHANCE;
  }
}
