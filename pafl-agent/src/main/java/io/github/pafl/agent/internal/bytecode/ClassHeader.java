package io.github.pafl.agent.internal.bytecode;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.ClassNode;

/** The names that a class file declares. */
public final class ClassHeader {
  public final @Nullable String sourceFile;
  public final Set<String> methods = new HashSet<>();

  /** The classes that it extends, implements, holds or is held by. */
  public final List<String> relatives = new ArrayList<>();

  public ClassHeader(byte[] classFile) {
    ClassNode type = new ClassNode();
    new ClassReader(classFile).accept(type, ClassReader.SKIP_CODE);
    sourceFile = type.sourceFile;
    type.methods.forEach(method -> methods.add(method.name));
    if (type.superName != null) {
      relatives.add(type.superName);
    }
    relatives.addAll(type.interfaces);
    type.innerClasses.forEach(inner -> relatives.add(inner.name));
  }

  /** The parameter types of a method descriptor, as {@code int,java.lang.String}. */
  public static String parametersOf(String descriptor) {
    return Arrays.stream(Type.getArgumentTypes(descriptor))
        .map(Type::getClassName)
        .collect(joining(","));
  }
}
