package io.github.pafl.maven.internal.recording;

import java.nio.file.Path;

/**
 * A main or test class as it was when the tests ran.
 *
 * @param name in the JVM's form, such as {@code shop/Fare$Zone}
 * @param root the directory or jar that held it
 */
public record RecordedClass(String name, Path root, long checksum) {}
