package io.github.pafl.agent.internal.bytecode;

import org.objectweb.asm.ConstantDynamic;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MultiANewArrayInsnNode;

/**
 * What an instruction takes from the operand stack and leaves on it, in values and not in slots.
 */
public final class StackEffect {
  /** The results of the opcodes from {@code I2L} to {@code DCMPG}. */
  private static final String CONVERSIONS = "JFDIFDIJDIJFICIIIIII";

  private StackEffect() {}

  /** One of {@code ZCIJFD}, {@code L} for any reference, or {@code V}. */
  public static char typeOf(String descriptor) {
    char first = descriptor.charAt(0);
    return first == '[' ? 'L' : first == 'B' || first == 'S' ? 'I' : first;
  }

  /** The type of the value that a computation, a read or a call leaves. */
  public static char result(AbstractInsnNode instruction) {
    int opcode = instruction.getOpcode();
    if (instruction instanceof FieldInsnNode) {
      return opcode == Opcodes.PUTSTATIC || opcode == Opcodes.PUTFIELD
          ? 'V'
          : typeOf(((FieldInsnNode) instruction).desc);
    } else if (instruction instanceof MethodInsnNode
        || instruction instanceof InvokeDynamicInsnNode) {
      String descriptor = descriptorOf(instruction);
      return typeOf(descriptor.substring(descriptor.lastIndexOf(')') + 1));
    } else if (instruction instanceof LdcInsnNode) {
      Object constant = ((LdcInsnNode) instruction).cst;
      return constant instanceof ConstantDynamic
          ? typeOf(((ConstantDynamic) constant).getDescriptor())
          : 'L';
    } else if (opcode >= Opcodes.IALOAD && opcode <= Opcodes.SALOAD) {
      return "IJFDLICI".charAt(opcode - Opcodes.IALOAD);
    } else if (opcode >= Opcodes.IADD && opcode <= Opcodes.DNEG) {
      return "IJFD".charAt((opcode - Opcodes.IADD) % 4);
    } else if (opcode >= Opcodes.ISHL && opcode <= Opcodes.LXOR) {
      return "IJ".charAt((opcode - Opcodes.ISHL) % 2);
    } else if (opcode >= Opcodes.I2L && opcode <= Opcodes.DCMPG) {
      return CONVERSIONS.charAt(opcode - Opcodes.I2L);
    }
    return opcode == Opcodes.INSTANCEOF
        ? 'Z'
        : opcode == Opcodes.ARRAYLENGTH ? 'I' : opcode == Opcodes.CHECKCAST ? 'V' : 'L';
  }

  static int operands(AbstractInsnNode instruction, Kind kind) {
    int opcode = instruction.getOpcode();
    switch (kind) {
      case STORE:
      case GET_FIELD:
      case PUT_STATIC:
      case MONITOR:
      case SWITCH:
      case THROW:
      case CAST:
        return 1;
      case GET_ELEMENT:
      case PUT_FIELD:
        return 2;
      case PUT_ELEMENT:
        return 3;
      case BRANCH:
        return opcode >= Opcodes.IF_ICMPEQ && opcode <= Opcodes.IF_ACMPNE ? 2 : 1;
      case RETURN:
        return opcode == Opcodes.RETURN ? 0 : 1;
      case CALL:
        boolean receiver = opcode != Opcodes.INVOKESTATIC && opcode != Opcodes.INVOKEDYNAMIC;
        return Type.getArgumentCount(descriptorOf(instruction)) + (receiver ? 1 : 0);
      case COMPUTE:
        return operandsOfComputation(instruction);
      default:
        return 0;
    }
  }

  static String descriptorOf(AbstractInsnNode call) {
    return call instanceof MethodInsnNode
        ? ((MethodInsnNode) call).desc
        : ((InvokeDynamicInsnNode) call).desc;
  }

  private static int operandsOfComputation(AbstractInsnNode instruction) {
    int opcode = instruction.getOpcode();
    if (opcode == Opcodes.MULTIANEWARRAY) {
      return ((MultiANewArrayInsnNode) instruction).dims;
    }
    boolean binary =
        (opcode >= Opcodes.IADD && opcode <= Opcodes.DREM)
            || (opcode >= Opcodes.ISHL && opcode <= Opcodes.LXOR)
            || (opcode >= Opcodes.LCMP && opcode <= Opcodes.DCMPG);
    return opcode == Opcodes.LDC ? 0 : binary ? 2 : 1;
  }
}
