package io.github.pafl.agent.internal.instrument;

import java.util.HashSet;
import java.util.Set;
import java.util.function.Consumer;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.MethodTooLargeException;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodNode;

/** Writes a class with new code for its methods. One that would grow too large stays as it is. */
final class ClassWeaver extends ClassVisitor {
  /** Gives the visitor that weaves one method. */
  interface Weaving {
    MethodVisitor of(MethodVisitor next, MethodNode method, int index);
  }

  private final ClassNode type;
  private final Weaving weaving;
  private final Set<String> tooLarge;
  private int count;

  private ClassWeaver(ClassVisitor next, ClassNode type, Weaving weaving, Set<String> tooLarge) {
    super(Opcodes.ASM9, next);
    this.type = type;
    this.weaving = weaving;
    this.tooLarge = tooLarge;
  }

  /** Tells the consumer the name of each method that it leaves out for its size. */
  static byte[] weave(ClassNode type, Weaving weaving, Consumer<String> leftOut) {
    Set<String> tooLarge = new HashSet<>();
    while (true) {
      ClassWriter writer = new ClassWriter(0);
      type.methods.forEach(method -> method.instructions.resetLabels());
      type.accept(new ClassWeaver(writer, type, weaving, tooLarge));
      try {
        return writer.toByteArray();
      } catch (MethodTooLargeException e) {
        if (!tooLarge.add(e.getMethodName() + e.getDescriptor())) {
          throw e;
        }
        leftOut.accept(e.getMethodName());
      }
    }
  }

  @Override
  public MethodVisitor visitMethod(
      int access, String name, String descriptor, String signature, String[] exceptions) {
    MethodVisitor next = super.visitMethod(access, name, descriptor, signature, exceptions);
    MethodNode method = type.methods.get(count++);
    return tooLarge.contains(name + descriptor) || !TraceWeaver.canWeave(method)
        ? next
        : weaving.of(next, method, count - 1);
  }
}
