package io.github.pafl.agent.internal.instrument;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/** Adds the calls of a class's {@link HookPoint}s. */
final class HookWeaver extends ClassVisitor {
  private final HookPoint[] points;
  private int version;

  private HookWeaver(ClassVisitor next, HookPoint[] points) {
    super(Opcodes.ASM9, next);
    this.points = points;
  }

  static byte[] weave(byte[] classFile, HookPoint[] points) {
    ClassReader reader = new ClassReader(classFile);
    ClassWriter writer = new ClassWriter(reader, 0);
    reader.accept(new HookWeaver(writer, points), 0);
    return writer.toByteArray();
  }

  @Override
  public void visit(
      int version, int access, String name, String signature, String parent, String[] interfaces) {
    this.version = version;
    super.visit(version, access, name, signature, parent, interfaces);
  }

  @Override
  public MethodVisitor visitMethod(
      int access, String name, String descriptor, String signature, String[] exceptions) {
    MethodVisitor next = super.visitMethod(access, name, descriptor, signature, exceptions);
    // Only a shape that we know is touched: wrong bytecode here would fail the user's build.
    boolean takesObject = (access & Opcodes.ACC_STATIC) == 0 && descriptor.startsWith("(L");
    for (HookPoint point : points) {
      if (point.method.equals(name)
          && (access & Opcodes.ACC_BRIDGE) == 0
          && (takesObject || point.argument == HookPoint.NO_ARGUMENT)) {
        return new HookBracket(next, version, point);
      }
    }
    return next;
  }

  private static final class HookBracket extends Bracket {
    private final HookPoint point;

    HookBracket(MethodVisitor next, int classVersion, HookPoint point) {
      super(next, classVersion);
      this.point = point;
    }

    @Override
    boolean enter() {
      call(point.onEntry);
      return point.onExit != null;
    }

    @Override
    void exit(boolean threw) {
      call(requireNonNull(point.onExit));
    }

    @Override
    Object[] handlerLocals() {
      Object[] locals = new Object[point.argument + 1];
      Arrays.fill(locals, "java/lang/Object");
      return locals;
    }

    private void call(String hook) {
      if (point.argument == HookPoint.NO_ARGUMENT) {
        callHook(hook, "()V");
      } else {
        mv.visitVarInsn(Opcodes.ALOAD, point.argument);
        callHook(hook, "(Ljava/lang/Object;)V");
      }
    }
  }
}
