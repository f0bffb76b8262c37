package io.github.pafl.agent.internal.journal;

import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldNode;
import org.objectweb.asm.tree.MethodNode;

/** What the compiler sees of a class when it compiles another. */
public final class ClassApi {
  private ClassApi() {}

  /**
   * The names that a source file must have to compile otherwise against the second class than
   * against the first. Either class is empty if there is none.
   */
  public static Set<String> changedNames(byte[] one, byte[] other) {
    Map<String, String> first = declarations(one);
    Map<String, String> second = declarations(other);
    Map<String, String> changed = new HashMap<>(first);
    changed.putAll(second);
    changed.keySet().removeIf(key -> first.containsKey(key) && second.containsKey(key));
    return new TreeSet<>(changed.values());
  }

  /** Each declaration, with the name by which others use it. */
  private static Map<String, String> declarations(byte[] classFile) {
    Map<String, String> names = new HashMap<>();
    if (classFile.length == 0) {
      return names;
    }
    ClassNode type = new ClassNode();
    new ClassReader(classFile).accept(type, ClassReader.SKIP_CODE | ClassReader.SKIP_DEBUG);
    String simple = type.name.replaceFirst(".*[/$]", "");
    if (type.outerClass != null || (type.access & Opcodes.ACC_SYNTHETIC) != 0) {
      return names;
    }
    names.put(
        flagsOf(type.access) + " " + type.superName + type.interfaces + type.signature, simple);
    for (FieldNode field : type.fields) {
      if (isVisible(field.access)) {
        String declaration =
            flagsOf(field.access) + " " + field.name + field.desc + field.signature;
        names.put(declaration + "=" + field.value, field.name);
        // A switch may have to cover every constant.
        if ((field.access & Opcodes.ACC_ENUM) != 0) {
          names.put(declaration, simple);
        }
      }
    }
    for (MethodNode method : type.methods) {
      if (isVisible(method.access) && !method.name.equals("<clinit>")) {
        String declaration =
            flagsOf(method.access)
                + " "
                + method.name
                + method.desc
                + method.signature
                + method.exceptions;
        names.put(declaration, method.name.equals("<init>") ? simple : method.name);
        // A class that lacks the method must now have it.
        if ((method.access & Opcodes.ACC_ABSTRACT) != 0) {
          names.put("abstract " + declaration, simple);
        }
      }
    }
    return names;
  }

  /** Deprecation only makes the compiler warn. */
  private static int flagsOf(int access) {
    return access & ~Opcodes.ACC_DEPRECATED;
  }

  private static boolean isVisible(int access) {
    return (access & (Opcodes.ACC_PRIVATE | Opcodes.ACC_SYNTHETIC)) == 0;
  }
}
