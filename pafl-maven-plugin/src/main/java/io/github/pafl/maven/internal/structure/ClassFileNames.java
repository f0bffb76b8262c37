package io.github.pafl.maven.internal.structure;

import io.github.pafl.maven.internal.recording.DeclaredNames;
import io.github.pafl.maven.internal.recording.StackTrace;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.tree.ClassNode;

/** The names that class files declare. */
public final class ClassFileNames implements DeclaredNames {
  private final ClassPath classes;
  private final Map<String, Optional<ClassNode>> headers = new HashMap<>();

  public ClassFileNames(List<Path> roots) {
    classes = new ClassPath(roots);
  }

  @Override
  public boolean hasClass(String className) {
    return header(className).isPresent();
  }

  @Override
  public boolean hasMethod(String className, String method) {
    Deque<String> open = new ArrayDeque<>(List.of(className));
    Set<String> seen = new HashSet<>();
    while (!open.isEmpty()) {
      ClassNode type = seen.add(open.peek()) ? header(open.peek()).orElse(null) : null;
      open.pop();
      if (type != null) {
        if (declares(type, method)) {
          return true;
        }
        Stream.ofNullable(type.superName).forEach(open::add);
        open.addAll(type.interfaces);
        type.innerClasses.forEach(inner -> open.add(inner.name));
      }
    }
    return false;
  }

  @Override
  public boolean hasFrame(StackTrace.Frame frame) {
    return header(frame.className())
        .filter(type -> frame.fileName().equals(type.sourceFile) && declares(type, frame.method()))
        .isPresent();
  }

  private static boolean declares(ClassNode type, String method) {
    return type.methods.stream().anyMatch(declared -> declared.name.equals(method));
  }

  private Optional<ClassNode> header(String className) {
    return headers.computeIfAbsent(
        className.replace('.', '/'),
        name -> {
          try {
            return classes
                .classFile(name)
                .map(
                    bytes -> {
                      ClassNode type = new ClassNode();
                      new ClassReader(bytes).accept(type, ClassReader.SKIP_CODE);
                      return type;
                    });
          } catch (IOException | RuntimeException e) {
            // The text is no path, or the file is no class.
            return Optional.empty();
          }
        });
  }
}
