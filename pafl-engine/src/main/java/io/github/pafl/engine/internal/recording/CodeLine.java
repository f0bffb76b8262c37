package io.github.pafl.engine.internal.recording;

import io.github.pafl.agent.internal.bytecode.ClassHeader;
import io.github.pafl.engine.internal.method.flow.SourceNames;

/**
 * A line of main code, with the class and the method that hold it.
 *
 * @param parameters the method's parameter types, as {@code int,java.lang.String}
 */
public record CodeLine(
    SourceFile file, int number, String className, String method, String parameters) {
  /** The parameter types of a method descriptor. */
  public static String parametersOf(String descriptor) {
    return ClassHeader.parametersOf(descriptor);
  }

  /** The class and the method to show. */
  public SourceNames names() {
    return SourceNames.of(className, method, file.name());
  }

  public Location location() {
    return Location.of(file.path(), number);
  }
}
