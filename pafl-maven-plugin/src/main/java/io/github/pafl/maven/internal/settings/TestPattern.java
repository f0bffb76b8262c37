package io.github.pafl.maven.internal.settings;

import org.apache.maven.surefire.api.testset.TestListResolver;
import org.jspecify.annotations.Nullable;

/** Tests named as in Surefire's {@code -Dtest}, such as {@code FareTest#bulk*,!Slow*}. */
public final class TestPattern {
  private final @Nullable TestListResolver resolver;

  /** An empty text names no test. */
  TestPattern(String text) {
    resolver = text.isEmpty() ? null : new TestListResolver(text);
  }

  public boolean isEmpty() {
    return resolver == null;
  }

  /** Whether it names the method. An empty method stands for any of the class. */
  public boolean matches(String className, String method) {
    return resolver != null
        && resolver.shouldRun(
            className.replace('.', '/') + ".class", method.isEmpty() ? null : method);
  }
}
