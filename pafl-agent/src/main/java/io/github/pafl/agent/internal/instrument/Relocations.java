package io.github.pafl.agent.internal.instrument;

import java.io.File;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.MethodNode;

/** Finds the project's classes in a jar that has them in other packages, as a shaded one does. */
public final class Relocations {
  private Relocations() {}

  /** For each such class of the jar, its name in one of the directories. */
  public static Map<String, String> in(File jar, List<File> compiled) throws IOException {
    Map<String, String> found = new TreeMap<>();
    try (ClassSource packaged = new ClassSource(jar)) {
      Set<String> names = new HashSet<>(packaged.list());
      Map<String, List<String>> bySimpleName =
          names.stream().collect(Collectors.groupingBy(Relocations::simpleName));
      for (File directory : compiled) {
        try (ClassSource own = new ClassSource(directory)) {
          for (String name : own.list()) {
            for (String other :
                names.contains(name)
                    ? Collections.<String>emptyList()
                    : bySimpleName.getOrDefault(simpleName(name), Collections.emptyList())) {
              if (outlineOf(own.read(name)).equals(outlineOf(packaged.read(other)))) {
                found.put(other, name);
              }
            }
          }
        }
      }
    }
    return found;
  }

  private static String simpleName(String className) {
    return className.substring(className.lastIndexOf('/') + 1);
  }

  /** Its methods with their lines, which relocation leaves as they are. */
  private static List<String> outlineOf(byte[] classFile) {
    ClassNode type = new ClassNode();
    new ClassReader(classFile).accept(type, ClassReader.SKIP_FRAMES);
    List<String> outline = new ArrayList<>();
    for (MethodNode method : type.methods) {
      outline.add(method.name);
      for (AbstractInsnNode each : method.instructions) {
        if (each instanceof LineNumberNode) {
          outline.add(Integer.toString(((LineNumberNode) each).line));
        }
      }
    }
    return outline;
  }
}
