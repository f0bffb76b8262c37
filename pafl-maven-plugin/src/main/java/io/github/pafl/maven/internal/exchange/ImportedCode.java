package io.github.pafl.maven.internal.exchange;

import io.github.pafl.engine.internal.recording.SourceFile;
import io.github.pafl.engine.internal.recording.code.SourceTree;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.tree.ClassNode;

/** The class files and sources that another tool's data is about. */
public final class ImportedCode {
  private final List<Path> classRoots;
  private final List<SourceTree> trees;
  private final Map<String, SourceFile> byClass = new HashMap<>();
  private final Map<String, SourceFile> byName = new HashMap<>();

  /** Takes directories of main classes, and at least one tree of sources. */
  public ImportedCode(List<Path> classRoots, List<SourceTree> trees) {
    this.classRoots = classRoots;
    this.trees = trees;
  }

  /** The file that the class file names, or else that of its outermost class. */
  public SourceFile sourceOf(String className) {
    return byClass.computeIfAbsent(
        className, c -> byName.computeIfAbsent(sourceName(c), this::find));
  }

  List<Path> classRoots() {
    return classRoots;
  }

  /** The bytes of a class, given in the JVM's form, or none if it is not main code. */
  byte[] classFile(String name) {
    for (Path root : classRoots) {
      File file = new File(root.toFile(), name + ".class");
      if (file.isFile()) {
        try {
          return Files.readAllBytes(file.toPath());
        } catch (IOException e) {
          throw new UncheckedIOException("Could not read " + file + ".", e);
        }
      }
    }
    return new byte[0];
  }

  private String sourceName(String className) {
    String name = className.replace('.', '/');
    int simple = name.lastIndexOf('/') + 1;
    byte[] classFile = classFile(name);
    ClassNode node = new ClassNode();
    if (classFile.length > 0) {
      new ClassReader(classFile).accept(node, ClassReader.SKIP_CODE);
    }
    int nesting = name.indexOf('$', simple + 1);
    return node.sourceFile != null
        ? name.substring(0, simple) + node.sourceFile
        : (nesting < 0 ? name : name.substring(0, nesting)) + ".java";
  }

  private SourceFile find(String name) {
    return trees.stream()
        .flatMap(tree -> tree.find(name).stream())
        .findFirst()
        .orElseGet(() -> trees.get(0).missing(name));
  }
}
