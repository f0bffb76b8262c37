package io.github.pafl.agent.internal.bytecode;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.IincInsnNode;
import org.objectweb.asm.tree.IntInsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.VarInsnNode;

/** An instruction, with all that the tracer needs to know of it. */
public final class Instruction {
  private static final int[] NOWHERE = {};
  private static final String[] NO_LABELS = {};

  public final AbstractInsnNode node;
  public final int index;
  public final int opcode;
  public final Kind kind;

  /** The source line, or 0 if the class file has none. */
  public final int line;

  /** How many values it takes from the stack. */
  public final int operands;

  /** The type of the value that it makes or stores, as {@link StackEffect#typeOf} gives it. */
  public char type = 'V';

  /** Where it may jump. A switch's default comes first, then a target for each of its keys. */
  public int[] targets = NOWHERE;

  public int[] keys = NOWHERE;

  /** The first instruction that runs whichever way it goes, or the number of instructions. */
  public int join;

  /** The variable that it writes, or the expression that it works out. */
  public String label = "";

  public String[] operandLabels = NO_LABELS;

  /** For a branch, whether it jumps when the condition in its label holds. */
  public boolean jumpsIfTrue;

  /**
   * Whether its value is used on another line or after a jump, where nothing else would show it.
   */
  public boolean outlivesLine;

  /** Whether it is the compiler's own, in the middle of a line that a person wrote. */
  public boolean generated;

  /** Whether it and the store after it count as one assignment. */
  public boolean assigns;

  /** Whether a {@code try} with a {@code catch} starts here. */
  public boolean opensTry;

  /** For the tracer's own use: the sites of this instruction, and what it refers to. */
  public int[] sites = NOWHERE;

  public @Nullable Object link;

  @Nullable Access access;

  Instruction(AbstractInsnNode node, int index, Kind kind, int line) {
    this.node = node;
    this.index = index;
    this.opcode = node.getOpcode();
    this.kind = kind;
    this.line = line;
    this.operands = StackEffect.operands(node, kind);
  }

  /** The value of a constant: a number, a string or null. */
  public @Nullable Object constant() {
    if (node instanceof LdcInsnNode) {
      return ((LdcInsnNode) node).cst;
    } else if (node instanceof IntInsnNode) {
      return ((IntInsnNode) node).operand;
    } else if (opcode == Opcodes.ACONST_NULL) {
      return null;
    } else if (opcode <= Opcodes.ICONST_5) {
      return opcode - Opcodes.ICONST_0;
    } else if (opcode <= Opcodes.LCONST_1) {
      return (long) (opcode - Opcodes.LCONST_0);
    } else if (opcode <= Opcodes.FCONST_2) {
      return (float) (opcode - Opcodes.FCONST_0);
    }
    return (double) (opcode - Opcodes.DCONST_0);
  }

  /** The local variable that it reads or writes. */
  public int variable() {
    return node instanceof VarInsnNode ? ((VarInsnNode) node).var : ((IincInsnNode) node).var;
  }

  /** Where a switch goes on a key. */
  public int targetOf(int key) {
    return targets[Math.max(Arrays.binarySearch(keys, key), -1) + 1];
  }

  /** The field or the method that it names, or "". */
  public String member() {
    return node instanceof FieldInsnNode
        ? ((FieldInsnNode) node).name
        : node instanceof MethodInsnNode ? ((MethodInsnNode) node).name : "";
  }

  /** The method or the property that Groovy looks up when this runs, or else "". */
  public String dynamicName() {
    InvokeDynamicInsnNode site =
        node instanceof InvokeDynamicInsnNode ? (InvokeDynamicInsnNode) node : null;
    return site != null
            && site.bsm.getOwner().startsWith("org/codehaus/groovy/")
            && site.bsmArgs.length > 0
        ? String.valueOf(site.bsmArgs[0])
        : "";
  }

  /** Whether Groovy looks up a method here, and calls it. */
  public boolean isDynamicCall() {
    return !dynamicName().isEmpty() && ((InvokeDynamicInsnNode) node).name.equals("invoke");
  }

  /** Of a call of a method, or else "". */
  public String owner() {
    return node instanceof MethodInsnNode ? ((MethodInsnNode) node).owner : "";
  }

  public String descriptor() {
    return kind == Kind.CALL ? StackEffect.descriptorOf(node) : "";
  }
}
