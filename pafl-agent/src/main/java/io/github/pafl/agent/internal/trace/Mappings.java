package io.github.pafl.agent.internal.trace;

import io.github.pafl.agent.internal.bytecode.Instruction;
import io.github.pafl.agent.internal.journal.Site;
import java.util.Arrays;
import java.util.HashSet;
import java.util.Set;
import org.objectweb.asm.Opcodes;

/** Says of an operation whether its result gives its operands away. */
final class Mappings {
  private static final Set<String> REVERSIBLE_METHODS =
      new HashSet<>(
          Arrays.asList(
              "append",
              "concat",
              "makeConcat",
              "makeConcatWithConstants",
              "toString",
              "valueOf",
              "negate",
              "booleanValue",
              "charValue",
              "addExact",
              "subtractExact",
              "toCharArray"));

  private Mappings() {}

  /**
   * Of a computation or a branch.
   *
   * @param type that of a branch's only operand
   */
  static Site.Mapping of(Instruction instruction, char type) {
    switch (instruction.opcode) {
      case Opcodes.IADD:
      case Opcodes.LADD:
      case Opcodes.ISUB:
      case Opcodes.LSUB:
      case Opcodes.IXOR:
      case Opcodes.LXOR:
      case Opcodes.INEG:
      case Opcodes.LNEG:
      case Opcodes.FNEG:
      case Opcodes.DNEG:
      case Opcodes.I2L:
      case Opcodes.I2D:
      case Opcodes.F2D:
        return Site.Mapping.ONE_TO_ONE;
      case Opcodes.IMUL:
      case Opcodes.LMUL:
        return Site.Mapping.PRODUCT;
      case Opcodes.LCMP:
        return Site.Mapping.UNEQUAL;
      case Opcodes.IFEQ:
      case Opcodes.IFNULL:
      case Opcodes.IF_ICMPEQ:
      case Opcodes.IF_ACMPEQ:
        return equality(type, instruction.jumpsIfTrue);
      case Opcodes.IFNE:
      case Opcodes.IFNONNULL:
      case Opcodes.IF_ICMPNE:
      case Opcodes.IF_ACMPNE:
        return equality(type, !instruction.jumpsIfTrue);
      default:
        return Site.Mapping.MANY_TO_ONE;
    }
  }

  /** Of a call of a library. */
  static Site.Mapping of(Call call) {
    if (!call.owner.startsWith("java/lang/") || call.callbacks != null) {
      return Site.Mapping.MANY_TO_ONE;
    }
    boolean unboxes =
        call.inputs.length == 1
            && call.name.endsWith("Value")
            && call.descriptor.charAt(2) == Value.unboxed(call.inputs[0].object).type;
    return unboxes || REVERSIBLE_METHODS.contains(call.name)
        ? Site.Mapping.ONE_TO_ONE
        : call.name.equals("equals") ? Site.Mapping.EQUAL : Site.Mapping.MANY_TO_ONE;
  }

  private static Site.Mapping equality(char type, boolean trueIfEqual) {
    return type == 'Z'
        ? Site.Mapping.ONE_TO_ONE
        : trueIfEqual ? Site.Mapping.EQUAL : Site.Mapping.UNEQUAL;
  }
}
