package io.github.pafl.maven.internal.settings;

import io.github.pafl.engine.internal.recording.TestFilter;
import io.github.pafl.engine.internal.recording.TestId;
import java.util.stream.Stream;
import org.apache.maven.surefire.api.testset.TestListResolver;
import org.jspecify.annotations.Nullable;

/** Tests named as in Surefire's {@code -Dtest}, such as {@code FareTest#bulk*,!Slow*}. */
public final class TestPattern implements TestFilter {

  private final @Nullable TestListResolver resolver;

  /** An empty text names no test. */
  TestPattern(String text) {
    resolver = text.isEmpty() ? null : new TestListResolver(text);
  }

  @Override
  public boolean isEmpty() {
    return resolver == null;
  }

  /** Whether it names the test, by its own class or by the class around that. */
  @Override
  public boolean matches(TestId test) {
    String method = test.method().isEmpty() ? null : test.method();
    String outer = test.testClass().split("\\$", 2)[0];
    return resolver != null
        && Stream.of(test.testClass(), test.className(), outer)
            .distinct()
            .anyMatch(name -> resolver.shouldRun(name.replace('.', '/') + ".class", method));
  }
}
