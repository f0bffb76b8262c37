package reckless;

import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.api.Test;

class JobTest {
  @Test
  void dryRun() throws Exception {
    assertEquals(7, Job.run(false));
  }
}
