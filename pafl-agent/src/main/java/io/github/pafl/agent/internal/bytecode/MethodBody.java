package io.github.pafl.agent.internal.bytecode;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.LocalVariableNode;
import org.objectweb.asm.tree.LookupSwitchInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TableSwitchInsnNode;
import org.objectweb.asm.tree.TryCatchBlockNode;

/** A method's instructions, numbered from 0. It is worked out when the method first runs. */
public final class MethodBody {
  public final Instruction[] instructions;
  public final ControlFlow flow;

  /** Whether it is the state machine of a coroutine. */
  public final boolean suspends;

  /** Of the parameters, {@code this} included. A name is "" if the compiler left it out. */
  public final String[] parameterNames;

  public final char[] parameterTypes;

  /** For the tracer's own use: the site of entering it, or 0. */
  public int entrySite;

  private final MethodNode method;
  private final int[] indexOfNode;

  MethodBody(MethodNode method) {
    this.method = method;
    indexOfNode = new int[method.instructions.size()];
    List<Instruction> all = new ArrayList<>();
    int line = 0;
    int position = 0;
    for (AbstractInsnNode node : method.instructions) {
      indexOfNode[position++] = all.size();
      if (node instanceof LineNumberNode) {
        line = ((LineNumberNode) node).line;
      } else if (node.getOpcode() >= 0) {
        all.add(new Instruction(node, all.size(), Kind.of(node, method), line));
      }
    }
    instructions = all.toArray(new Instruction[0]);
    int[][] successors = new int[instructions.length][];
    for (Instruction instruction : instructions) {
      findTargets(instruction);
      successors[instruction.index] = successorsOf(instruction);
    }
    flow = new ControlFlow(successors);
    int[][] asWritten = successors.clone();
    suspends = Coroutines.removeStateMachine(instructions, asWritten);
    ControlFlow written = suspends ? new ControlFlow(asWritten) : flow;
    for (Instruction instruction : instructions) {
      instruction.join = written.join(instruction.index);
    }
    for (TryCatchBlockNode block : method.tryCatchBlocks) {
      // Resources are closed under a handler for Throwable that the source does not have.
      instructions[indexOf(block.start)].opensTry |=
          block.type != null && !block.type.equals("java/lang/Throwable");
    }
    parameterTypes = parameterTypesOf(method);
    parameterNames = new String[parameterTypes.length];
    for (int i = 0, slot = 0; i < parameterTypes.length; i++) {
      LocalVariableNode variable = variableAt(slot, 0);
      parameterNames[i] = variable == null ? "" : variable.name;
      slot += parameterTypes[i] == 'J' || parameterTypes[i] == 'D' ? 2 : 1;
    }
    new Labeller(this).label();
  }

  public static char[] parameterTypesOf(MethodNode method) {
    StringBuilder types = new StringBuilder((method.access & Opcodes.ACC_STATIC) == 0 ? "L" : "");
    for (Type type : Type.getArgumentTypes(method.desc)) {
      types.append(StackEffect.typeOf(type.getDescriptor()));
    }
    return types.toString().toCharArray();
  }

  /** The variable that has a slot at an instruction, if the compiler named it. */
  @Nullable LocalVariableNode variableAt(int slot, int index) {
    if (method.localVariables != null) {
      for (LocalVariableNode variable : method.localVariables) {
        if (variable.index == slot
            && indexOf(variable.start) <= index
            && index < indexOf(variable.end)) {
          return variable;
        }
      }
    }
    return null;
  }

  private int indexOf(LabelNode label) {
    return indexOfNode[method.instructions.indexOf(label)];
  }

  private void findTargets(Instruction instruction) {
    AbstractInsnNode node = instruction.node;
    if (node instanceof JumpInsnNode) {
      instruction.targets = new int[] {indexOf(((JumpInsnNode) node).label)};
    } else if (node instanceof TableSwitchInsnNode) {
      TableSwitchInsnNode table = (TableSwitchInsnNode) node;
      instruction.targets = indexesOf(table.dflt, table.labels);
      instruction.keys = new int[table.labels.size()];
      for (int i = 0; i < instruction.keys.length; i++) {
        instruction.keys[i] = table.min + i;
      }
    } else if (node instanceof LookupSwitchInsnNode) {
      LookupSwitchInsnNode lookup = (LookupSwitchInsnNode) node;
      instruction.targets = indexesOf(lookup.dflt, lookup.labels);
      instruction.keys = new int[lookup.keys.size()];
      for (int i = 0; i < instruction.keys.length; i++) {
        instruction.keys[i] = lookup.keys.get(i);
      }
    }
  }

  private int[] indexesOf(LabelNode first, List<LabelNode> others) {
    int[] indexes = new int[others.size() + 1];
    for (int i = 0; i < indexes.length; i++) {
      indexes[i] = indexOf(i == 0 ? first : others.get(i - 1));
    }
    return indexes;
  }

  private int[] successorsOf(Instruction instruction) {
    switch (instruction.kind) {
      case BRANCH:
        return new int[] {instruction.index + 1, instruction.targets[0]};
      case SWITCH:
      case GOTO:
      case LOOP:
        return instruction.targets;
      case RETURN:
        return new int[] {instructions.length};
      case THROW:
        for (TryCatchBlockNode block : method.tryCatchBlocks) {
          if (indexOf(block.start) <= instruction.index && instruction.index < indexOf(block.end)) {
            return new int[] {indexOf(block.handler)};
          }
        }
        return new int[] {instructions.length};
      default:
        return new int[] {instruction.index + 1};
    }
  }
}
