package io.github.pafl.agent.internal.trace;

import io.github.pafl.agent.internal.bytecode.OperandStack;
import io.github.pafl.agent.internal.journal.NodeLog;
import org.jspecify.annotations.Nullable;

/** A value of the program, with the node that made it. */
final class Value implements OperandStack.Entry {
  static final Value VOID = new Value(NodeLog.NONE, 'V', 0, null);

  final int node;
  final char type;
  final long bits;

  /** A {@link Shadow}, or the object itself if it is a string, a box or the like. */
  final @Nullable Object object;

  Value(int node, char type, long bits, @Nullable Object object) {
    this.node = node;
    this.type = type;
    this.bits = bits;
    this.object = object;
  }

  static Value of(@Nullable Object object) {
    return new Value(NodeLog.NONE, 'L', 0, object);
  }

  static Value of(char type, long bits) {
    return new Value(NodeLog.NONE, type, bits, null);
  }

  /** The primitive in a box. Any other object stays as it is. */
  static Value unboxed(@Nullable Object box) {
    if (box instanceof Integer || box instanceof Short || box instanceof Byte) {
      return of('I', ((Number) box).intValue());
    } else if (box instanceof Long) {
      return of('J', (Long) box);
    } else if (box instanceof Double) {
      return of('D', Double.doubleToRawLongBits((Double) box));
    } else if (box instanceof Float) {
      return of('F', Float.floatToRawIntBits((Float) box));
    } else if (box instanceof Boolean) {
      return of('Z', (Boolean) box ? 1 : 0);
    }
    return box instanceof Character ? of('C', (Character) box) : of(box);
  }

  Value from(int other) {
    return new Value(other, type, bits, object);
  }

  /** The JVM has booleans and letters as ints, and only a declaration tells them apart. */
  Value as(char declared) {
    return declared != type && isInt(declared) && isInt(type)
        ? new Value(node, declared, bits, null)
        : this;
  }

  @Nullable Shadow shadow() {
    return object instanceof Shadow ? (Shadow) object : null;
  }

  boolean isNull() {
    return type == 'L' && object == null;
  }

  /** Whether both are one object, or one primitive in or out of its box. */
  boolean isSame(Value other) {
    if (type == 'L' && other.type == 'L') {
      return object == other.object;
    }
    Value one = type == 'L' ? unboxed(object) : this;
    Value two = other.type == 'L' ? unboxed(other.object) : other;
    return one.type != 'L' && one.as(two.type).type == two.type && one.bits == two.bits;
  }

  @Override
  public boolean isWide() {
    return type == 'J' || type == 'D';
  }

  private static boolean isInt(char type) {
    return type == 'I' || type == 'Z' || type == 'C';
  }
}
