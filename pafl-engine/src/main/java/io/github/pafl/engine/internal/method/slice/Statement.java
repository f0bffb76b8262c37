package io.github.pafl.engine.internal.method.slice;

import io.github.pafl.agent.internal.journal.Site;

/**
 * One thing that a line does. Each of its executions is a node of the dependence graph.
 *
 * @param line any number that tells its line from others, or {@link #NOWHERE}
 * @param block the line as a block of the spectrum, or {@link #NOWHERE} if it is not ranked
 * @param method any number, from 0, that tells its method from others
 */
public record Statement(
    int line,
    int block,
    int method,
    Origin origin,
    Site.Role role,
    Site.Mapping mapping,
    Type type) {
  public static final int NOWHERE = -1;

  /** Whose code it is. */
  public enum Origin {
    TEST,
    /** A constructor or an initializer of main code, with which a test may write a literal. */
    INITIALIZER,
    MAIN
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
    return role == Site.Role.BRANCH && block != NOWHERE;
  }

  boolean isPath() {
    return role == Site.Role.PATH || role == Site.Role.MISSED_CHANCE;
  }
}
