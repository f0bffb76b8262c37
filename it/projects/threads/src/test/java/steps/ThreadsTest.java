package steps;

import java.util.concurrent.*;
import org.junit.jupiter.api.*;

@TestMethodOrder(MethodOrderer.MethodName.class)
class ThreadsTest {
  private static final ExecutorService POOL = Executors.newSingleThreadExecutor();
  private static final CountDownLatch LATER = new CountDownLatch(1);
  private static Future<?> outliving;

  @Test
  void first() throws Exception {
    POOL.submit(Steps::a).get();
    outliving = POOL.submit(() -> { LATER.await(); Steps.other(); return null; });
  }

  @Test
  void second() throws Exception {
    LATER.countDown();
    outliving.get();
    POOL.submit(Steps::broken).get();
  }

  @AfterAll static void stop() { POOL.shutdown(); }
}
