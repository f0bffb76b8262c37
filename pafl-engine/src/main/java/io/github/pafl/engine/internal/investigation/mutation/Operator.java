package io.github.pafl.engine.internal.investigation.mutation;

/** A kind of small edit. The kinds are those that mend the most real bugs in TBar's study. */
enum Operator {
  OPERATOR(1.0),
  VARIABLE(0.9),
  LITERAL(0.8),
  METHOD(0.7),
  DROPPED_CONDITION(0.6),
  /** One more or less, a cast, or a call around a value. */
  ADJUSTED_VALUE(0.5),
  ADDED_CONDITION(0.4),
  GUARD(0.4),
  ADDED_STATEMENT(0.3),
  REMOVAL(0.3),
  CONSTANT_CONDITION(0.2),
  /**
   * The expected value in place of a computed one. It shows where code is missing, but fixes
   * nothing.
   */
  VALUE(0.25);

  /** How much it is like a fix that a person would make, from 0 to 1. A guess, and not fitted. */
  final double naturalness;

  Operator(double naturalness) {
    this.naturalness = naturalness;
  }

  /** Whether it takes code out of the run altogether. */
  boolean removesCode() {
    return this == REMOVAL || this == CONSTANT_CONDITION;
  }
}
