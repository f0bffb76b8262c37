package io.github.pafl.agent.internal.instrument;

import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.commons.CodeSizeEvaluator;

/** Finds, in a class that has its probes, what a JVM must do to run it as it would without them. */
final class NeedsFinder extends ClassVisitor {
  /** Well below HotSpot's 8,000 bytes, since the user's JaCoCo may add its own probes. */
  private static final int LONG_METHOD = 5_000;

  private static final List<String> OVERFLOWS =
      Arrays.asList(
          "java/lang/StackOverflowError", "java/lang/VirtualMachineError", "java/lang/Error");

  final Set<ClassPack.Need> found = EnumSet.noneOf(ClassPack.Need.class);

  private String className = "";

  NeedsFinder(ClassVisitor next) {
    super(Opcodes.ASM9, next);
  }

  @Override
  public void visit(
      int version, int access, String name, String signature, String parent, String[] interfaces) {
    className = name;
    super.visit(version, access, name, signature, parent, interfaces);
  }

  @Override
  public MethodVisitor visitMethod(
      int access, String name, String descriptor, String signature, String[] exceptions) {
    return new CodeSizeEvaluator(
        Opcodes.ASM9, super.visitMethod(access, name, descriptor, signature, exceptions)) {
      private boolean catchesThrowable;

      @Override
      public void visitTryCatchBlock(Label start, Label end, Label handler, String type) {
        catchesThrowable |= "java/lang/Throwable".equals(type);
        if (OVERFLOWS.contains(type)) {
          found.add(ClassPack.Need.STACK_FOR_LOADING);
        }
        super.visitTryCatchBlock(start, end, handler, type);
      }

      @Override
      public void visitMethodInsn(
          int opcode, String owner, String called, String type, boolean itf) {
        // Every try-with-resources catches Throwable, so that counts only where a method calls
        // itself.
        if (catchesThrowable && owner.equals(className) && called.equals(name)) {
          found.add(ClassPack.Need.STACK_FOR_LOADING);
        }
        super.visitMethodInsn(opcode, owner, called, type, itf);
      }

      @Override
      public void visitEnd() {
        if (getMaxSize() > LONG_METHOD && !name.equals("<clinit>")) {
          found.add(ClassPack.Need.COMPILE_LONG_METHODS);
        }
        super.visitEnd();
      }
    };
  }
}
