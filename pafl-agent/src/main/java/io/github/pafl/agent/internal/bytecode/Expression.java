package io.github.pafl.agent.internal.bytecode;

import io.github.pafl.agent.internal.journal.Literals;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The source text that a value on the stack is likely to have had. */
final class Expression implements OperandStack.Entry {
  static final Expression UNKNOWN = new Expression("...", 'I');

  private static final int MAX_LENGTH = 48;
  private static final int ATOM = 9;

  /** From the loosest binding to the tightest. */
  private static final List<String> OPERATORS =
      Arrays.asList(
          " == != < > <= >= instanceof ", " | ", " ^ ", " & ", " << >> >>> ", " + - ", " * / % ");

  final String text;
  final char type;
  private final int precedence;

  /** The load or constant that pushed it, if no computation did. */
  @Nullable Instruction pushedBy;

  /** The two sides, if it is the result of comparing longs or floating-point numbers. */
  Expression @Nullable [] compared;

  Expression(String text, char type) {
    this(text, type, ATOM);
  }

  private Expression(String text, char type, int precedence) {
    this.text = text;
    this.type = type;
    this.precedence = precedence;
  }

  static Expression binary(Expression left, String operator, Expression right, char type) {
    int precedence = 0;
    while (!OPERATORS.get(precedence).contains(" " + operator + " ")) {
      precedence++;
    }
    // The compiler's own variables, as in a for-each loop, have no names.
    if (left.text.isEmpty() || right.text.isEmpty()) {
      return new Expression("", type);
    }
    String first = left.within(precedence);
    String second = right.within(precedence + 1);
    if (first.length() + second.length() > MAX_LENGTH) {
      first = first.length() > MAX_LENGTH / 2 ? UNKNOWN.text : first;
      second = first.length() + second.length() > MAX_LENGTH ? UNKNOWN.text : second;
    }
    return new Expression(first + " " + operator + " " + second, type, precedence);
  }

  /** This expression followed by a selection, such as {@code .length}. */
  String select(String selection) {
    String base = within(ATOM);
    if ((base.isEmpty() || base.equals("this") || base.startsWith("this$"))
        && selection.startsWith(".")) {
      return selection.substring(1);
    }
    return (base.length() + selection.length() > MAX_LENGTH ? ".." : base) + selection;
  }

  Expression as(char other) {
    return new Expression(text, other, precedence);
  }

  /** The constant 34 beside a {@code char} was written as a letter, and 1 for a boolean as true. */
  Expression writtenAs(char other) {
    Object constant =
        pushedBy != null && pushedBy.kind == Kind.CONSTANT ? pushedBy.constant() : null;
    int number = constant instanceof Integer ? (Integer) constant : -1;
    return number < 0 || (other != 'C' && other != 'Z')
        ? this
        : new Expression(
            other == 'C' ? Literals.of((char) number) : Boolean.toString(number != 0), other);
  }

  String within(int outer) {
    return precedence < outer ? "(" + text + ")" : text;
  }

  @Override
  public boolean isWide() {
    return type == 'J' || type == 'D';
  }
}
