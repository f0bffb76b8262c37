package io.github.pafl.maven.internal.settings;

import io.github.pafl.engine.internal.recording.TestFilter;
import io.github.pafl.engine.internal.recording.TestId;
import java.util.stream.Stream;
import org.apache.maven.surefire.api.testset.TestListResolver;
import org.jspecify.annotations.Nullable;

/**
 * Tests named as in Surefire's {@code -Dtest}, such as {@code FareTest#bulk*,!Slow*} or {@code
 * FareTest#bulk[3]}, or one test as the console prints it.
 */
public final class TestPattern implements TestFilter {

  private final String text;
  private final @Nullable TestListResolver resolver;

  /** An empty text names no test. */
  TestPattern(String text) {
    this.text = text;
    resolver = text.isEmpty() ? null : new TestListResolver(text);
  }

  @Override
  public boolean isEmpty() {
    return resolver == null;
  }

  @Override
  public boolean matches(TestId test) {
    // An exclusion of the method would not match its invocation, and so would let that through.
    return matches(test, test.method().isEmpty() ? null : test.method())
        || (text.contains("[") && !text.contains("!") && matches(test, test.invocation()))
        || (resolver != null && text.replace(" ", "").equals(test.shortName().replace(" ", "")));
  }

  /** Whether it names the method, in the test's own class or in the class around that. */
  private boolean matches(TestId test, @Nullable String method) {
    String outer = test.testClass().split("\\$", 2)[0];
    return resolver != null
        && Stream.of(test.testClass(), test.className(), outer)
            .distinct()
            .anyMatch(name -> resolver.shouldRun(name.replace('.', '/') + ".class", method));
  }
}
