package io.github.pafl.engine.internal.recording.code;

import io.github.pafl.agent.internal.bytecode.ClassHeader;
import io.github.pafl.engine.internal.recording.DeclaredNames;
import io.github.pafl.engine.internal.recording.StackTrace;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** The names that class files declare. */
public final class ClassFileNames implements DeclaredNames {
  private final ClassPath classes;
  private final Map<String, Optional<ClassHeader>> headers = new HashMap<>();

  public ClassFileNames(ClassPath classes) {
    this.classes = classes;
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
      ClassHeader type = seen.add(open.peek()) ? header(open.peek()).orElse(null) : null;
      open.pop();
      if (type != null) {
        if (type.methods.contains(method)) {
          return true;
        }
        open.addAll(type.relatives);
      }
    }
    return false;
  }

  @Override
  public boolean hasFrame(StackTrace.Frame frame) {
    return header(frame.className())
        .filter(
            type ->
                frame.fileName().equals(type.sourceFile) && type.methods.contains(frame.method()))
        .isPresent();
  }

  public Optional<String> sourceFileOf(String className) {
    return header(className).map(type -> type.sourceFile);
  }

  private Optional<ClassHeader> header(String className) {
    return headers.computeIfAbsent(
        className.replace('.', '/'),
        name -> {
          try {
            return classes.classFile(name).map(ClassHeader::new);
          } catch (IOException | RuntimeException e) {
            // The text is no path, or the file is no class.
            return Optional.empty();
          }
        });
  }
}
