package io.github.pafl.agent.internal.bytecode;

import io.github.pafl.agent.internal.journal.Site;
import java.util.Arrays;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.MethodNode;

/** A method of the project's main or test code, as its class file has it. */
public final class ProjectMethod {
  public final ProjectClass owner;
  public final MethodNode node;
  private @Nullable MethodBody body;
  private @Nullable Boolean forwards;

  public ProjectMethod(ProjectClass owner, MethodNode node) {
    this.owner = owner;
    this.node = node;
  }

  public synchronized MethodBody body() {
    if (body == null) {
      body = new MethodBody(node);
    }
    return body;
  }

  /** Whether it is written on any of the lines, as a compiler's bridge is not. */
  public boolean hasAnyOf(Set<Integer> lines) {
    for (AbstractInsnNode each : node.instructions) {
      if (each instanceof LineNumberNode && lines.contains(((LineNumberNode) each).line)) {
        return (node.access & Opcodes.ACC_BRIDGE) == 0 && !node.name.startsWith("access$");
      }
    }
    return false;
  }

  /** Whether its parameters are a coroutine's own, which no line of the program passes. */
  public boolean takesCoroutineState() {
    return resumesCoroutine() || owner.node.superName.endsWith("/SuspendLambda");
  }

  public boolean resumesCoroutine() {
    return node.name.equals("invokeSuspend");
  }

  /**
   * Whether another language's compiler made it, only to call a method that has a person's lines.
   */
  public boolean onlyForwards() {
    if (forwards == null) {
      forwards =
          owner.node.sourceFile != null
              && !owner.node.sourceFile.endsWith(".java")
              && Arrays.stream(body().instructions).allMatch(each -> placeOf(each).line == 0);
    }
    return forwards;
  }

  public boolean isStatic() {
    return (node.access & Opcodes.ACC_STATIC) != 0;
  }

  public boolean isConstructor() {
    return node.name.equals("<init>");
  }

  public Site.Code placeOf(Instruction instruction) {
    // A bridge or a switch's table borrows the line of code that has nothing to do with it.
    boolean madeUp =
        instruction.generated
            || (node.access & Opcodes.ACC_BRIDGE) != 0
            || node.name.startsWith("access$")
            || node.name.endsWith("$adapted")
            || ((owner.node.access & Opcodes.ACC_SYNTHETIC) != 0 && node.name.equals("<clinit>"));
    LineOrigins.Origin origin = owner.originOf(node.name, madeUp ? 0 : instruction.line);
    return new Site.Code(
        owner.name,
        node.name,
        node.desc,
        instruction.index,
        owner.main,
        origin.source,
        origin.line);
  }
}
