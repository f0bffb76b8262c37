package io.github.pafl.engine.internal.recording;

/** A test method, which may have many invocations. */
public record TestMethod(String className, String name) {}
