package io.github.pafl.engine.internal.recording.code;

import io.github.pafl.agent.internal.bytecode.Access;
import io.github.pafl.agent.internal.bytecode.Instruction;
import io.github.pafl.agent.internal.bytecode.MethodBody;
import io.github.pafl.agent.internal.bytecode.ProjectClass;
import io.github.pafl.agent.internal.bytecode.ProjectMethod;
import io.github.pafl.agent.internal.journal.Site;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/** The methods of the project's classes, each read when it is first asked for. */
public final class ClassPath {
  private final List<Path> roots;
  private final Map<String, Map<String, ProjectMethod>> classes = new HashMap<>();

  private final Map<String, Map<String, Map<Integer, List<Access>>>> accesses = new HashMap<>();

  private final Map<String, Map<String, Set<String>>> calls = new HashMap<>();

  public ClassPath(List<Path> roots) {
    this.roots = roots;
  }

  /** By name and descriptor. Empty for a class that is not the project's. */
  public Map<String, ProjectMethod> methodsOf(String className) {
    return classes.computeIfAbsent(className, this::read);
  }

  public Optional<MethodBody> bodyOf(Site.Code code) {
    return Optional.ofNullable(methodsOf(code.className).get(code.method + code.descriptor))
        .map(ProjectMethod::body)
        .filter(body -> code.index < body.instructions.length);
  }

  public Optional<Instruction> instructionAt(Site.Code code) {
    return bodyOf(code).map(body -> body.instructions[code.index]);
  }

  /** What the class's methods use beyond their own objects, by their names and by line. */
  public Map<String, Map<Integer, List<Access>>> accessesOf(String className) {
    return accesses.computeIfAbsent(
        className.replace('.', '/'),
        name -> {
          try {
            return classFile(name).map(Access::in).orElse(Map.of());
          } catch (IOException | RuntimeException e) {
            return Map.of(); // The agent has warned of a class that cannot be read.
          }
        });
  }

  /** The methods of a class that only some others of it lead to, with those others. */
  Set<String> reachedOnlyFrom(Set<String> methods, String className) {
    Map<String, Set<String>> own =
        calls.computeIfAbsent(
            className.replace('.', '/'),
            name -> {
              try {
                return classFile(name)
                    .map(bytes -> new ProjectClass(bytes, false).ownCalls())
                    .orElse(Map.of());
              } catch (IOException | RuntimeException e) {
                return Map.of(); // The agent has warned of a class that cannot be read.
              }
            });
    Set<String> only = reachedFrom(methods, own);
    only.removeAll(
        reachedFrom(own.keySet().stream().filter(name -> !only.contains(name)).toList(), own));
    only.addAll(methods);
    return only;
  }

  private static Set<String> reachedFrom(
      Collection<String> methods, Map<String, Set<String>> calls) {
    Set<String> reached = new HashSet<>(methods);
    for (Deque<String> open = new ArrayDeque<>(methods); !open.isEmpty(); ) {
      calls.getOrDefault(open.pop(), Set.of()).stream().filter(reached::add).forEach(open::add);
    }
    return reached;
  }

  Optional<byte[]> classFile(String className) throws IOException {
    String file = className + ".class";
    for (Path root : className.isEmpty() || className.startsWith("[") ? List.<Path>of() : roots) {
      if (Files.isRegularFile(root)) {
        try (ZipFile jar = new ZipFile(root.toFile())) {
          ZipEntry entry = jar.getEntry(file);
          if (entry != null) {
            return Optional.of(jar.getInputStream(entry).readAllBytes());
          }
        }
      } else if (Files.isRegularFile(root.resolve(file))) {
        return Optional.of(Files.readAllBytes(root.resolve(file)));
      }
    }
    return Optional.empty();
  }

  private Map<String, ProjectMethod> read(String className) {
    try {
      return classFile(className)
          .map(bytes -> new ProjectClass(bytes, true).methods())
          .orElse(Map.of());
    } catch (IOException | RuntimeException e) {
      // The agent has warned of a class that cannot be read. Its lines do without their structure.
      return Map.of();
    }
  }
}
