package io.github.pafl.engine.internal.recording;

/** Tells the names that the project's code declares from text that only looks like one. */
public interface DeclaredNames {
  /** The class is named as in a stack trace. */
  boolean hasClass(String className);

  /** Whether the class, or one that it extends or holds, declares the method. */
  boolean hasMethod(String className, String method);

  /** Whether the class declares the frame's method, and was compiled from the frame's file. */
  boolean hasFrame(StackTrace.Frame frame);
}
