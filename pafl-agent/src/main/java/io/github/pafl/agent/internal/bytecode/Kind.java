package io.github.pafl.agent.internal.bytecode;

import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodNode;

/** The instructions that the tracer treats alike. */
public enum Kind {
  CONSTANT(Report.NEVER),
  LOAD(Report.NEVER),
  STORE(Report.NEVER),
  INCREMENT(Report.NEVER),
  /** Rearranges the stack. */
  SHUFFLE(Report.NEVER),
  NEW(Report.NEVER),
  PUT_ELEMENT(Report.NEVER),
  GOTO(Report.NEVER),
  /** A jump backward, which must report so that no loop runs unseen. */
  LOOP(Report.BEFORE),
  /** Makes a value of its operands alone. */
  COMPUTE(Report.AFTER),
  CAST(Report.AFTER),
  GET_FIELD(Report.AFTER),
  GET_STATIC(Report.AFTER),
  GET_ELEMENT(Report.AFTER),
  /** Reports first, so that another thread that reads the field finds its writer. */
  PUT_FIELD(Report.BEFORE),
  /** Reports last, since it may run a static initializer that writes the field too. */
  PUT_STATIC(Report.AFTER),
  MONITOR(Report.BEFORE),
  BRANCH(Report.BEFORE),
  SWITCH(Report.BEFORE),
  /** Reports both before and after. */
  CALL(Report.BEFORE),
  RETURN(Report.BEFORE),
  THROW(Report.BEFORE);

  /** When woven code calls the tracer. What never reports is replayed at the next report. */
  public enum Report {
    NEVER,
    BEFORE,
    AFTER
  }

  public final Report report;

  Kind(Report report) {
    this.report = report;
  }

  public static Kind of(AbstractInsnNode instruction, MethodNode method) {
    int opcode = instruction.getOpcode();
    switch (instruction.getType()) {
      case AbstractInsnNode.VAR_INSN:
        return opcode <= Opcodes.ALOAD ? LOAD : STORE;
      case AbstractInsnNode.IINC_INSN:
        return INCREMENT;
      case AbstractInsnNode.LDC_INSN:
        Object constant = ((LdcInsnNode) instruction).cst;
        return constant instanceof Number || constant instanceof String ? CONSTANT : COMPUTE;
      case AbstractInsnNode.FIELD_INSN:
        return new Kind[] {GET_STATIC, PUT_STATIC, GET_FIELD, PUT_FIELD}
            [opcode - Opcodes.GETSTATIC];
      case AbstractInsnNode.METHOD_INSN:
      case AbstractInsnNode.INVOKE_DYNAMIC_INSN:
        return CALL;
      case AbstractInsnNode.JUMP_INSN:
        InsnList code = method.instructions;
        boolean backward =
            code.indexOf(((JumpInsnNode) instruction).label) < code.indexOf(instruction);
        return opcode != Opcodes.GOTO ? BRANCH : backward ? LOOP : GOTO;
      case AbstractInsnNode.TABLESWITCH_INSN:
      case AbstractInsnNode.LOOKUPSWITCH_INSN:
        return SWITCH;
      default:
        return of(opcode);
    }
  }

  private static Kind of(int opcode) {
    if (opcode == Opcodes.NOP || (opcode >= Opcodes.POP && opcode <= Opcodes.SWAP)) {
      return SHUFFLE;
    } else if (opcode <= Opcodes.SIPUSH) {
      return CONSTANT;
    } else if (opcode <= Opcodes.SALOAD) {
      return GET_ELEMENT;
    } else if (opcode <= Opcodes.SASTORE) {
      return PUT_ELEMENT;
    } else if (opcode >= Opcodes.IRETURN && opcode <= Opcodes.RETURN) {
      return RETURN;
    }
    switch (opcode) {
      case Opcodes.NEW:
        return NEW;
      case Opcodes.ATHROW:
        return THROW;
      case Opcodes.CHECKCAST:
        return CAST;
      case Opcodes.MONITORENTER:
      case Opcodes.MONITOREXIT:
        return MONITOR;
      default:
        return COMPUTE;
    }
  }
}
