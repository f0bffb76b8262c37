package io.github.pafl.agent.internal.bytecode;

import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldNode;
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
