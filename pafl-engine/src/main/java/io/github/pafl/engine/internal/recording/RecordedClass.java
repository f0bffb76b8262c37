package io.github.pafl.engine.internal.recording;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * A main or test class as it was when the tests ran.
 *
 * @param name in the JVM's form, such as {@code shop/Fare$Zone}
 * @param root the directory or jar that held it
 */
public record RecordedClass(String name, Path root, long checksum) {
  // Written out, as linking the generated pair is slow and every build needs it.
  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof RecordedClass that
        && checksum == that.checksum
        && name.equals(that.name)
        && root.equals(that.root);
  }

  @Override
  public int hashCode() {
    return name.hashCode();
  }
}
