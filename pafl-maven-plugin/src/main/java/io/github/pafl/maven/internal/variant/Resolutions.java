package io.github.pafl.maven.internal.variant;

import io.github.pafl.engine.internal.run.Budget;
import java.io.InterruptedIOException;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;

/** A download knows nothing of the budget, so it runs on a thread that nobody has to wait for. */
final class Resolutions {
  private Resolutions() {}

  static <T> T within(Budget budget, Callable<T> resolution)
      throws ExecutionException, TimeoutException, InterruptedIOException {
    FutureTask<T> task = new FutureTask<>(resolution);
    Thread thread = new Thread(task, "pafl-resolve");
    thread.setDaemon(true);
    thread.start();
    try {
      return task.get(budget.left().toMillis(), TimeUnit.MILLISECONDS);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new InterruptedIOException("the build was interrupted");
    } finally {
      task.cancel(true);
    }
  }
}
