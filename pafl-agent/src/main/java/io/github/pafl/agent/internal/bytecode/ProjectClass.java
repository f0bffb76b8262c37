package io.github.pafl.agent.internal.bytecode;

import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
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
  private @Nullable InlineMap inlined;

  public ProjectClass(byte[] classFile, boolean main) {
    node = new ClassNode();
    new ClassReader(classFile).accept(node, ClassReader.EXPAND_FRAMES);
    this.main = main;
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

  InlineMap.Origin originOf(int line) {
    if (inlined == null && node.sourceDebug != null) {
      inlined = new InlineMap(node.name, node.sourceDebug);
    }
    InlineMap.Origin origin = inlined == null ? null : inlined.originOf(line);
    String file = node.sourceFile == null ? "" : node.sourceFile;
    return origin != null
        ? origin
        : new InlineMap.Origin(node.name, InlineMap.sourcePath(node.name, file), line);
  }
}
