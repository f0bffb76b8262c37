package io.github.pafl.agent.internal.bytecode;

import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Handle;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/** A class of the project's main or test code, as its class file has it. */
public final class ProjectClass {
  public final ClassNode node;
  public final boolean main;

  /** As it was compiled, which a relocated class's own name is not. */
  final String name;

  private final LineOrigins origins;
  private final Predicate<String> isProject;

  public ProjectClass(byte[] classFile, boolean main) {
    this(classFile, main, UnaryOperator.identity(), className -> true);
  }

  /**
   * The predicate tells the project's classes from libraries, whose inlined lines count as none.
   */
  public ProjectClass(
      byte[] classFile,
      boolean main,
      UnaryOperator<String> compiledName,
      Predicate<String> isProject) {
    node = new ClassNode();
    new ClassReader(classFile).accept(node, ClassReader.EXPAND_FRAMES);
    this.main = main;
    this.isProject = isProject;
    name = compiledName.apply(node.name);
    origins = new LineOrigins(name, classFile);
    if (node.sourceDebug != null) {
      origins.addSourceMap(node.sourceDebug);
    }
    node.methods.forEach(method -> origins.addMethod(method.name, method.desc));
  }

  /** The methods that have code, by name and descriptor. */
  public Map<String, ProjectMethod> methods() {
    Map<String, ProjectMethod> methods = new LinkedHashMap<>();
    for (MethodNode method : node.methods) {
      if (method.instructions.size() > 0) {
        methods.put(method.name + method.desc, new ProjectMethod(this, method));
      }
    }
    return methods;
  }

  /**
   * For each method, the class's own that it calls or makes a lambda of, all by their names alone.
   */
  public Map<String, Set<String>> ownCalls() {
    Map<String, Set<String>> calls = new HashMap<>();
    for (MethodNode method : node.methods) {
      Set<String> own = calls.computeIfAbsent(method.name, name -> new HashSet<>());
      for (AbstractInsnNode each : method.instructions) {
        if (each instanceof MethodInsnNode && ((MethodInsnNode) each).owner.equals(node.name)) {
          own.add(((MethodInsnNode) each).name);
        } else if (each instanceof InvokeDynamicInsnNode) {
          for (Object argument : ((InvokeDynamicInsnNode) each).bsmArgs) {
            if (argument instanceof Handle && ((Handle) argument).getOwner().equals(node.name)) {
              own.add(((Handle) argument).getName());
            }
          }
        }
      }
    }
    return calls;
  }

  public boolean declaresField(String name) {
    for (FieldNode field : node.fields) {
      if (field.name.equals(name)) {
        return true;
      }
    }
    return false;
  }

  LineOrigins.Origin originOf(String method, int line) {
    LineOrigins.Origin origin = origins.originOf(method, line);
    String file = node.sourceFile == null ? "" : node.sourceFile;
    return origin != null && origin.line > 0 && isProject.test(origin.className)
        ? origin
        : new LineOrigins.Origin(
            name, LineOrigins.sourcePath(name, file), origin == null ? line : 0);
  }
}
