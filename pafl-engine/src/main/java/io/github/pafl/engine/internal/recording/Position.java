package io.github.pafl.engine.internal.recording;

/**
 * Where in its execution a test ran.
 *
 * @param fork its JVM, from 1 in the order of their start, or 0 if that is not known
 * @param order its place among that JVM's tests, from 1
 */
public record Position(int fork, int order) {
  public static final Position UNKNOWN = new Position(0, 0);
}
