package io.github.pafl.agent.internal.instrument;

import io.github.pafl.agent.internal.bytecode.ProjectClass;
import io.github.pafl.agent.internal.journal.Problem;
import io.github.pafl.agent.internal.runtime.Recorder;
import io.github.pafl.agent.internal.trace.Program;
import io.github.pafl.agent.internal.trace.Tracer;
import java.lang.instrument.ClassFileTransformer;
import java.nio.ByteBuffer;
import java.security.ProtectionDomain;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.MethodTooLargeException;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodNode;

/** Weaves the tracer into the project's main and test classes, and into soft assertions. */
public final class TraceTransformer implements ClassFileTransformer {
  private final ProjectClasses project;
  private final Program program;
  private final Recorder recorder;

  /** A class that several loaders load is woven once. */
  private final Map<ByteBuffer, byte[]> woven = new ConcurrentHashMap<>();

  public TraceTransformer(ProjectClasses project, Program program, Recorder recorder) {
    this.project = project;
    this.program = program;
    this.recorder = recorder;
  }

  @Override
  public byte @Nullable [] transform(
      @Nullable ClassLoader loader,
      @Nullable String name,
      @Nullable Class<?> redefined,
      @Nullable ProtectionDomain domain,
      byte[] bytes) {
    if (loader == null || name == null) {
      return null;
    }
    try {
      List<HookPoint> hooks = HookPoint.ofSoftAssertionsIn(name);
      ClassRoot root = project.rootOf(name);
      if ((hooks.isEmpty() && root == null) || !Transformer.sees(loader, Tracer.class)) {
        return null;
      } else if (root == null) {
        return HookWeaver.weave(bytes, hooks);
      }
      ByteBuffer key = ByteBuffer.wrap(bytes.clone());
      byte[] known = woven.get(key);
      if (known == null) {
        known = weave(new ProjectClass(bytes, root.main));
        woven.put(key, known);
      }
      return known;
    } catch (Throwable e) {
      recorder.problem(Problem.NOT_TRACED, name, e.toString());
      return null;
    }
  }

  private byte[] weave(ProjectClass type) {
    int firstMethod = program.add(type);
    Set<String> tooLarge = new HashSet<>();
    while (true) {
      ClassWriter writer = new ClassWriter(0);
      for (MethodNode method : type.node.methods) {
        method.instructions.resetLabels();
      }
      type.node.accept(new TracedClass(writer, type.node, firstMethod, tooLarge));
      try {
        return writer.toByteArray();
      } catch (MethodTooLargeException e) {
        if (!tooLarge.add(e.getMethodName() + e.getDescriptor())) {
          throw e;
        }
        recorder.problem(
            Problem.NOT_TRACED,
            type.node.name + "." + e.getMethodName(),
            "it would pass the limit of 64 KB");
      }
    }
  }

  private static final class TracedClass extends ClassVisitor {
    private final ClassNode type;
    private final int firstMethod;
    private final Set<String> tooLarge;
    private int count;

    TracedClass(ClassVisitor next, ClassNode type, int firstMethod, Set<String> tooLarge) {
      super(Opcodes.ASM9, next);
      this.type = type;
      this.firstMethod = firstMethod;
      this.tooLarge = tooLarge;
    }

    @Override
    public MethodVisitor visitMethod(
        int access, String name, String descriptor, String signature, String[] exceptions) {
      MethodVisitor next = super.visitMethod(access, name, descriptor, signature, exceptions);
      MethodNode method = type.methods.get(count++);
      return tooLarge.contains(name + descriptor) || !TraceWeaver.canWeave(method)
          ? next
          : new TraceWeaver(next, method, firstMethod + count - 1, type.version).visitor();
    }
  }
}
