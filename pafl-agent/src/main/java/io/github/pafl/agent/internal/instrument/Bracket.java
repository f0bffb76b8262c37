package io.github.pafl.agent.internal.instrument;

import io.github.pafl.agent.internal.runtime.Hooks;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/** Wraps a method's body as {@code enter(); try { body } finally { exit(); }}. */
abstract class Bracket extends MethodVisitor {
  private static final String HOOKS = Type.getInternalName(Hooks.class);
  private static final int HOOK_STACK = 3;

  private final Label start = new Label();
  private final boolean hasFrames;
  private boolean active;

  Bracket(MethodVisitor next, int classVersion) {
    super(Opcodes.ASM9, next);
    hasFrames = (classVersion & 0xFFFF) >= Opcodes.V1_6;
  }

  /** Emits the opening call, and tells whether the method is to be wrapped. */
  abstract boolean enter();

  /** Emits the closing call. */
  abstract void exit(boolean threw);

  /** The local variables that {@link #exit} reads, or null if no handler may be added. */
  abstract Object @Nullable [] handlerLocals();

  @Override
  public void visitCode() {
    super.visitCode();
    active = enter();
    super.visitLabel(start);
  }

  @Override
  public void visitInsn(int opcode) {
    if (active && opcode >= Opcodes.IRETURN && opcode <= Opcodes.RETURN) {
      exit(false);
    }
    super.visitInsn(opcode);
  }

  @Override
  public void visitMaxs(int maxStack, int maxLocals) {
    Object[] locals = handlerLocals();
    if (active && locals != null) {
      // Declared last, so that the method's own handlers come first.
      Label handler = new Label();
      super.visitTryCatchBlock(start, handler, handler, null);
      super.visitLabel(handler);
      if (hasFrames) {
        Object[] stack = {"java/lang/Throwable"};
        super.visitFrame(Opcodes.F_FULL, locals.length, locals, 1, stack);
      }
      exit(true);
      super.visitInsn(Opcodes.ATHROW);
    }
    super.visitMaxs(maxStack + HOOK_STACK, maxLocals);
  }

  final void callHook(String hook, String descriptor) {
    super.visitMethodInsn(Opcodes.INVOKESTATIC, HOOKS, hook, descriptor, false);
  }

  static void push(MethodVisitor method, int value) {
    if (value <= Short.MAX_VALUE) {
      method.visitIntInsn(Opcodes.SIPUSH, value);
    } else {
      method.visitLdcInsn(value);
    }
  }
}
