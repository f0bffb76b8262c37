package io.github.pafl.agent.internal.instrument;

import io.github.pafl.agent.internal.bytecode.Kind;
import io.github.pafl.agent.internal.bytecode.ProjectClass;
import io.github.pafl.agent.internal.experiment.ExperimentHooks;
import io.github.pafl.agent.internal.journal.ExperimentRequest;
import io.github.pafl.agent.internal.journal.Input;
import java.util.Arrays;
import java.util.regex.Pattern;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/** Adds the calls of {@link ExperimentHooks} to a method, alone or beside those of the tracer. */
final class ExperimentWeaver {
  static final int EXTRA_STACK = 4;

  private static final String HOOKS = Type.getInternalName(ExperimentHooks.class);
  private static final String OBJECT = "Ljava/lang/Object;";
  private static final Pattern CHANGEABLE =
      Pattern.compile(
          "[IJD]|\\[.*|Ljava/lang/(String|CharSequence|Object|Iterable|Integer|Long|Double);|Ljava/util/(Collection|List|(Sorted)?(Set|Map));");

  private final MethodVisitor out;
  private final ProjectClass type;
  private final MethodNode method;
  private final ProjectClasses project;

  /** The first slot after the method's own and the tracer's. */
  private final int spill;

  private int maxLocals;

  ExperimentWeaver(
      MethodVisitor out, ProjectClass type, MethodNode method, ProjectClasses project) {
    this.out = out;
    this.type = type;
    this.method = method;
    this.project = project;
    spill = method.maxLocals + 1;
    maxLocals = spill;
  }

  /** Passes on all of the method but its code, which it writes anew with no tracer. */
  MethodVisitor visitor() {
    return new MethodVisitor(Opcodes.ASM9, out) {
      @Override
      public void visitCode() {
        weave();
        mv = null;
      }
    };
  }

  int maxLocals() {
    return maxLocals;
  }

  void enter() {
    hook("step", "(", "V");
    if (type.main) {
      return;
    }
    if (Arrays.stream(method.instructions.toArray()).anyMatch(ExperimentWeaver::isCheck)) {
      hook("hasChecks", "(", "V");
    }
    // A test that has parameters has annotations too, unless it gets them as fields.
    if (method.visibleAnnotations != null && !method.name.equals("<init>")) {
      int slot = (method.access & Opcodes.ACC_STATIC) == 0 ? 1 : 0;
      Type[] parameters = Type.getArgumentTypes(method.desc);
      for (int i = 0; i < parameters.length; slot += parameters[i++].getSize()) {
        load(parameters[i], slot, Input.PARAMETER, i);
        out.visitVarInsn(parameters[i].getOpcode(Opcodes.ISTORE), slot);
      }
    }
  }

  /** Comes before any instruction but a branch. */
  void before(AbstractInsnNode node, Kind kind, int index) {
    if (kind == Kind.LOOP) {
      hook("step", "(", "V");
    } else if (kind == Kind.SWITCH) {
      place(index, "");
      hook("switches", "(II", "I");
    } else if (!type.main && isCheck(node)) {
      place(index, "");
      hook("checks", "(I", "V");
    } else if (!type.main && node instanceof MethodInsnNode && takesInputs((MethodInsnNode) node)) {
      handOver(Type.getArgumentTypes(((MethodInsnNode) node).desc), index);
    }
  }

  /** Turns what {@link TraceWeaver#pushComparison} left into whether to jump. */
  void decide(String comparison, int index) {
    place(index, "");
    hook("jumps", comparison + "I", "Z");
  }

  private void weave() {
    out.visitCode();
    method.tryCatchBlocks.forEach(
        block ->
            out.visitTryCatchBlock(
                block.start.getLabel(),
                block.end.getLabel(),
                block.handler.getLabel(),
                block.type));
    enter();
    int index = 0;
    for (AbstractInsnNode node : method.instructions) {
      Kind kind = node.getOpcode() < 0 ? null : Kind.of(node, method);
      if (kind == Kind.BRANCH) {
        decide(TraceWeaver.pushComparison(out, node.getOpcode()), index++);
        out.visitJumpInsn(Opcodes.IFNE, ((JumpInsnNode) node).label.getLabel());
        continue;
      } else if (kind != null) {
        before(node, kind, index++);
      }
      node.accept(out);
    }
    if (method.localVariables != null) {
      method.localVariables.forEach(variable -> variable.accept(out));
    }
    out.visitMaxs(method.maxStack + EXTRA_STACK, maxLocals);
    out.visitEnd();
  }

  /** The project's own classes may stand behind the JDK's interfaces, and read from its streams. */
  private boolean takesInputs(MethodInsnNode call) {
    return (project.rootOf(call.owner) != null
            || (call.itf && call.owner.startsWith("java/util/"))
            || (call.owner.startsWith("java/io/") && call.name.equals("<init>")))
        && Arrays.stream(Type.getArgumentTypes(call.desc)).anyMatch(ExperimentWeaver::isChangeable);
  }

  private void handOver(Type[] arguments, int index) {
    int[] slots = new int[arguments.length + 1];
    slots[0] = spill;
    for (int i = 0; i < arguments.length; i++) {
      slots[i + 1] = slots[i] + arguments[i].getSize();
    }
    maxLocals = Math.max(maxLocals, slots[arguments.length]);
    for (int i = arguments.length - 1; i >= 0; i--) {
      out.visitVarInsn(arguments[i].getOpcode(Opcodes.ISTORE), slots[i]);
    }
    for (int i = 0; i < arguments.length; i++) {
      load(arguments[i], slots[i], index, i);
    }
  }

  private void load(Type value, int slot, int index, int position) {
    out.visitVarInsn(value.getOpcode(Opcodes.ILOAD), slot);
    if (isChangeable(value)) {
      boolean primitive = value.getSort() < Type.ARRAY;
      String passed = primitive ? value.getDescriptor() : OBJECT;
      place(index, "/" + position);
      hook("input", "(" + passed + "I", passed);
      if (!primitive) {
        out.visitTypeInsn(Opcodes.CHECKCAST, value.getInternalName());
      }
    }
  }

  private void place(int index, String suffix) {
    out.visitLdcInsn(
        ExperimentHooks.numberOf(
            ExperimentRequest.placeOf(type.node.name, method.name, method.desc, index) + suffix));
  }

  private void hook(String name, String values, String result) {
    if ((type.node.version & 0xFFFF) >= Opcodes.V1_5) {
      out.visitLdcInsn(Type.getObjectType(type.node.name));
    } else {
      out.visitInsn(Opcodes.ACONST_NULL);
    }
    out.visitMethodInsn(
        Opcodes.INVOKESTATIC, HOOKS, name, values + "Ljava/lang/Class;)" + result, false);
  }

  private static boolean isChangeable(Type value) {
    return CHANGEABLE.matcher(value.getDescriptor()).matches();
  }

  private static boolean isCheck(AbstractInsnNode node) {
    String name = node instanceof MethodInsnNode ? ((MethodInsnNode) node).name : "";
    return name.startsWith("assert")
        || name.startsWith("verify")
        || name.equals("checkThat")
        || name.equals("expectThrows");
  }
}
