package io.github.pafl.maven.internal.recording;

import static java.util.stream.Collectors.joining;

import java.util.Arrays;
import org.objectweb.asm.Type;

/**
 * A line of main code, with the class and the method that hold it.
 *
 * @param parameters the method's parameter types, as {@code int,java.lang.String}
 */
public record CodeLine(
    SourceFile file, int number, String className, String method, String parameters) {
  /** The parameter types of a method descriptor. */
  public static String parametersOf(String descriptor) {
    return Arrays.stream(Type.getArgumentTypes(descriptor))
        .map(Type::getClassName)
        .collect(joining(","));
  }
}
