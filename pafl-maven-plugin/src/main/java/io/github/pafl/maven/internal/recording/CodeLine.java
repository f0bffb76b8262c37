package io.github.pafl.maven.internal.recording;

/** A line of main code, with the class and the method that hold it. */
public record CodeLine(SourceFile file, int number, String className, String method) {}
