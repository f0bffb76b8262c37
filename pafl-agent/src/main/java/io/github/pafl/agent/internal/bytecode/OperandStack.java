package io.github.pafl.agent.internal.bytecode;

import java.util.ArrayList;
import java.util.List;
import org.objectweb.asm.Opcodes;

/** A stand-in for the JVM's operand stack, with one entry for each value of any size. */
public final class OperandStack<T extends OperandStack.Entry> {
  /** A value on the stack. */
  public interface Entry {
    /** Whether the JVM gives it two slots. */
    boolean isWide();
  }

  private final ArrayList<T> entries;
  private final T unknown;

  /** An empty stack, which gives the unknown entry for any that it lacks. */
  public OperandStack(int capacity, T unknown) {
    entries = new ArrayList<>(capacity);
    this.unknown = unknown;
  }

  public void push(T entry) {
    entries.add(entry);
  }

  public T pop() {
    return entries.isEmpty() ? unknown : entries.remove(entries.size() - 1);
  }

  /** The entry that has so many others on top of it. */
  public T peek(int depth) {
    return depth < entries.size() ? entries.get(entries.size() - 1 - depth) : unknown;
  }

  /** From the bottom up. Changes to the list are changes to the stack. */
  public List<T> entries() {
    return entries;
  }

  /** Carries out {@code NOP}, {@code SWAP} or any form of {@code POP} or {@code DUP}. */
  public void shuffle(int opcode) {
    if (opcode == Opcodes.DUP) {
      push(peek(0));
    } else if (opcode == Opcodes.SWAP) {
      T top = pop();
      T below = pop();
      push(top);
      push(below);
    } else if (opcode == Opcodes.POP || opcode == Opcodes.POP2) {
      for (int left = entriesIn(opcode - Opcodes.POP + 1); left > 0; left--) {
        pop();
      }
    } else if (opcode != Opcodes.NOP) {
      int slots = opcode < Opcodes.DUP2 ? 1 : 2;
      int size = entries.size();
      List<T> copied = new ArrayList<>(entries.subList(size - entriesIn(slots), size));
      entries.addAll(size - entriesIn(slots + (opcode - Opcodes.DUP) % 3), copied);
    }
  }

  private int entriesIn(int slots) {
    int count = 0;
    for (int left = slots; left > 0 && count < entries.size(); count++) {
      left -= peek(count).isWide() ? 2 : 1;
    }
    return count;
  }
}
