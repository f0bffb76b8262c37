package io.github.pafl.engine.internal.recording;

/** Tests that the user has named. */
public interface TestFilter {
  TestFilter NONE =
      new TestFilter() {
        @Override
        public boolean isEmpty() {
          return true;
        }

        @Override
        public boolean matches(TestId test) {
          return true;
        }
      };

  /** Whether the user named none. */
  boolean isEmpty();

  boolean matches(TestId test);
}
