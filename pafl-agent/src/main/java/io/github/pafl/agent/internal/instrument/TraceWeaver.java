package io.github.pafl.agent.internal.instrument;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import io.github.pafl.agent.internal.bytecode.Kind;
import io.github.pafl.agent.internal.bytecode.MethodBody;
import io.github.pafl.agent.internal.bytecode.StackEffect;
import io.github.pafl.agent.internal.trace.Frame;
import io.github.pafl.agent.internal.trace.Tracer;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FrameNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.LocalVariableNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TryCatchBlockNode;

/** Writes a method's code with the calls of {@link Tracer} in it. */
final class TraceWeaver {
  private static final String TRACER = Type.getInternalName(Tracer.class);
  private static final String FRAME = Type.getInternalName(Frame.class);
  private static final String AT = "L" + FRAME + ";I)";
  private static final String OBJECT = "Ljava/lang/Object;";
  private static final int EXTRA_STACK = 4;

  /** What JaCoCo and Groovy add to each class. */
  private static final Pattern OF_TOOLS =
      Pattern.compile(
          "\\$jacoco.*|\\$(get|create)(StaticMetaClass|Lookup|CallSiteArray.*)|[gs]etMetaClass");

  private final MethodVisitor out;
  private final MethodNode method;
  private final int number;
  private final boolean hasFrames;
  private final @Nullable ExperimentWeaver experiments;

  /** For each object whose constructor has not been called, whether the code keeps a copy. */
  private final Deque<Boolean> unborn = new ArrayDeque<>();

  private final Set<LabelNode> handlers = new HashSet<>();

  private final Label start = new Label();
  private final Label beforeSuper = new Label();
  private final Label afterSuper = new Label();
  private final Label end = new Label();
  private final List<Label> exits = new ArrayList<>();

  TraceWeaver(
      MethodVisitor out,
      MethodNode method,
      int number,
      int classVersion,
      @Nullable ExperimentWeaver experiments) {
    this.experiments = experiments;
    this.out = out;
    this.method = method;
    this.number = number;
    hasFrames = (classVersion & 0xFFFF) >= Opcodes.V1_6;
  }

  static boolean isWoven(byte[] classFile) {
    return new String(classFile, ISO_8859_1).contains(TRACER);
  }

  /** Leaves out subroutines, and constructors that initialize {@code this} in several places. */
  static boolean canWeave(MethodNode method) {
    int initializations = 0;
    for (AbstractInsnNode node : method.instructions) {
      if (node.getOpcode() == Opcodes.JSR) {
        return false;
      }
      initializations += node.getOpcode() == Opcodes.NEW ? -1 : isConstructorCall(node) ? 1 : 0;
    }
    return method.instructions.size() > 0
        && !OF_TOOLS.matcher(method.name).matches()
        && initializations <= (method.name.equals("<init>") ? 1 : 0);
  }

  /** Passes on all of the method but its code, which it writes anew. */
  MethodVisitor visitor() {
    return new MethodVisitor(Opcodes.ASM9, out) {
      @Override
      public void visitCode() {
        weave();
        mv = null;
      }
    };
  }

  private void weave() {
    out.visitCode();
    declareHandlers();
    if (experiments != null) {
      experiments.enter();
    }
    enter();
    boolean inHandler = false;
    int index = 0;
    for (AbstractInsnNode node : method.instructions) {
      if (node instanceof FrameNode) {
        FrameNode frame = (FrameNode) node;
        frame(frame.local, frame.stack);
      } else if (node.getOpcode() < 0) {
        inHandler |= handlers.contains(node);
        node.accept(out);
      } else {
        if (inHandler) {
          out.visitInsn(Opcodes.DUP);
          hook("caught", "(Ljava/lang/Throwable;", "V", index);
          inHandler = false;
        }
        instruction(node, index++);
      }
    }
    out.visitLabel(end);
    for (int i = 0; i < exits.size(); i++) {
      out.visitLabel(exits.get(i));
      boolean unready = i == 0 && method.name.equals("<init>");
      frame(
          unready ? Collections.singletonList(Opcodes.UNINITIALIZED_THIS) : Collections.emptyList(),
          Collections.singletonList("java/lang/Throwable"));
      out.visitInsn(Opcodes.DUP);
      out.visitVarInsn(Opcodes.ALOAD, method.maxLocals);
      out.visitMethodInsn(
          Opcodes.INVOKESTATIC,
          TRACER,
          "escaped",
          "(Ljava/lang/Throwable;L" + FRAME + ";)V",
          false);
      out.visitInsn(Opcodes.ATHROW);
    }
    if (method.localVariables != null) {
      for (LocalVariableNode variable : method.localVariables) {
        variable.accept(out);
      }
    }
    out.visitMaxs(
        method.maxStack + EXTRA_STACK,
        experiments == null ? method.maxLocals + 1 : experiments.maxLocals());
    out.visitEnd();
  }

  private void declareHandlers() {
    InsnList code = method.instructions;
    for (TryCatchBlockNode block : method.tryCatchBlocks) {
      handlers.add(block.handler);
      // A handler that covered its own call of the tracer would loop for ever on a stack overflow.
      int handler = code.indexOf(block.handler);
      LabelNode last =
          code.indexOf(block.start) <= handler && handler < code.indexOf(block.end)
              ? block.handler
              : block.end;
      if (last != block.start) {
        out.visitTryCatchBlock(
            block.start.getLabel(), last.getLabel(), block.handler.getLabel(), block.type);
      }
    }
    // The verifier lets no handler cover the call that initializes this.
    Label[] bounds =
        method.name.equals("<init>")
            ? new Label[] {start, beforeSuper, afterSuper, end}
            : new Label[] {start, end};
    for (int i = 0; i < bounds.length; i += 2) {
      exits.add(new Label());
      out.visitTryCatchBlock(bounds[i], bounds[i + 1], exits.get(i / 2), null);
    }
  }

  private void enter() {
    push(number);
    out.visitMethodInsn(Opcodes.INVOKESTATIC, TRACER, "enter", "(I)L" + FRAME + ";", false);
    out.visitVarInsn(Opcodes.ASTORE, method.maxLocals);
    int slot = 0;
    for (char type : MethodBody.parameterTypesOf(method)) {
      Type passed = Type.getType(descriptorOf(type));
      if (slot == 0 && method.name.equals("<init>")) {
        out.visitInsn(Opcodes.ACONST_NULL);
      } else {
        out.visitVarInsn(passed.getOpcode(Opcodes.ILOAD), slot);
      }
      out.visitVarInsn(Opcodes.ALOAD, method.maxLocals);
      out.visitMethodInsn(
          Opcodes.INVOKESTATIC, TRACER, "parameter", "(" + passed + "L" + FRAME + ";)V", false);
      slot += passed.getSize();
    }
    out.visitVarInsn(Opcodes.ALOAD, method.maxLocals);
    out.visitMethodInsn(Opcodes.INVOKESTATIC, TRACER, "entered", "(L" + FRAME + ";)V", false);
    out.visitLabel(start);
  }

  private void instruction(AbstractInsnNode node, int index) {
    Kind kind = Kind.of(node, method);
    if (kind == Kind.BRANCH) {
      branch((JumpInsnNode) node, index);
      return;
    } else if (experiments != null) {
      experiments.before(node, kind, index);
    }
    if (kind == Kind.SWITCH) {
      hook("switches", "(I", "I", index);
    } else if (kind.report == Kind.Report.BEFORE) {
      hook("before", "(", "V", index);
    } else if (kind == Kind.NEW) {
      AbstractInsnNode next = node.getNext();
      while (next.getOpcode() < 0) {
        next = next.getNext();
      }
      unborn.push(next.getOpcode() == Opcodes.DUP);
    }
    if (isConstructorCall(node)) {
      construct(node, index);
      return;
    }
    node.accept(out);
    if (kind == Kind.CALL || kind.report == Kind.Report.AFTER) {
      char type = StackEffect.result(node);
      if (type != 'V') {
        out.visitInsn(type == 'J' || type == 'D' ? Opcodes.DUP2 : Opcodes.DUP);
      }
      hook("after", type == 'V' ? "(" : "(" + descriptorOf(type), "V", index);
    }
  }

  private void construct(AbstractInsnNode call, int index) {
    if (unborn.isEmpty()) {
      out.visitLabel(beforeSuper);
      call.accept(out);
      out.visitLabel(afterSuper);
      out.visitVarInsn(Opcodes.ALOAD, 0);
    } else {
      call.accept(out);
      out.visitInsn(unborn.pop() ? Opcodes.DUP : Opcodes.ACONST_NULL);
    }
    hook("after", "(" + OBJECT, "V", index);
  }

  /**
   * Completes a branch's operands to two and a relation, and gives the start of their descriptor.
   */
  static String pushComparison(MethodVisitor out, int opcode) {
    boolean withNull = opcode >= Opcodes.IFNULL;
    if (withNull || opcode < Opcodes.IF_ICMPEQ) {
      out.visitInsn(withNull ? Opcodes.ACONST_NULL : Opcodes.ICONST_0);
    }
    out.visitInsn(
        Opcodes.ICONST_0 + (withNull ? opcode - Opcodes.IFNULL : (opcode - Opcodes.IFEQ) % 6));
    return opcode >= Opcodes.IF_ACMPEQ ? "(" + OBJECT + OBJECT + "I" : "(III";
  }

  private void branch(JumpInsnNode jump, int index) {
    String comparison = pushComparison(out, jump.getOpcode());
    if (experiments != null) {
      experiments.decide(comparison, index);
      comparison = pushComparison(out, Opcodes.IFNE);
    }
    hook("jumps", comparison, "Z", index);
    out.visitJumpInsn(Opcodes.IFNE, jump.label.getLabel());
  }

  /** Writes a stack map frame with the tracer's variable after the method's own. */
  private void frame(List<Object> locals, List<Object> stack) {
    if (hasFrames) {
      List<Object> all = resolve(locals);
      int slots =
          all.size()
              + Collections.frequency(all, Opcodes.LONG)
              + Collections.frequency(all, Opcodes.DOUBLE);
      all.addAll(Collections.nCopies(method.maxLocals - slots, Opcodes.TOP));
      all.add(FRAME);
      out.visitFrame(
          Opcodes.F_NEW, all.size(), all.toArray(), stack.size(), resolve(stack).toArray());
    }
  }

  private static List<Object> resolve(List<Object> types) {
    List<Object> resolved = new ArrayList<>();
    for (Object type : types) {
      resolved.add(type instanceof LabelNode ? ((LabelNode) type).getLabel() : type);
    }
    return resolved;
  }

  private void hook(String name, String values, String result, int index) {
    out.visitVarInsn(Opcodes.ALOAD, method.maxLocals);
    push(index);
    out.visitMethodInsn(Opcodes.INVOKESTATIC, TRACER, name, values + AT + result, false);
  }

  private void push(int value) {
    if (value <= Byte.MAX_VALUE) {
      out.visitIntInsn(Opcodes.BIPUSH, value);
    } else if (value <= Short.MAX_VALUE) {
      out.visitIntInsn(Opcodes.SIPUSH, value);
    } else {
      out.visitLdcInsn(value);
    }
  }

  private static String descriptorOf(char type) {
    return type == 'L' ? OBJECT : type == 'Z' || type == 'C' ? "I" : String.valueOf(type);
  }

  private static boolean isConstructorCall(AbstractInsnNode node) {
    return node instanceof MethodInsnNode && ((MethodInsnNode) node).name.equals("<init>");
  }
}
