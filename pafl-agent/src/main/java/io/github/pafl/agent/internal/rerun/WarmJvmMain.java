package io.github.pafl.agent.internal.rerun;

import io.github.pafl.agent.internal.effects.Guard;
import io.github.pafl.agent.internal.experiment.ExperimentHooks;
import io.github.pafl.agent.internal.journal.ExperimentRequest;
import io.github.pafl.agent.internal.journal.GuardSettings;
import io.github.pafl.agent.internal.journal.Outcome;
import io.github.pafl.agent.internal.journal.ReplacedCode;
import io.github.pafl.agent.internal.journal.RerunPlan;
import java.io.DataInputStream;
import java.io.File;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.lang.instrument.UnmodifiableClassException;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;

/** Reads experiments from its standard input, and answers each with a line. */
public final class WarmJvmMain {

  private WarmJvmMain() {}

  /** Takes the agent's directory. */
  public static void main(String[] arguments)
      throws IOException,
          ReflectiveOperationException,
          InterruptedException,
          UnmodifiableClassException {
    File directory = new File(arguments[0]);
    BlockingQueue<ExperimentRequest> requests = new LinkedBlockingQueue<>();
    DataInputStream in = new DataInputStream(System.in);
    RerunPlan plan = RerunPlan.read(in);
    Thread supervisor = Thread.currentThread();
    Thread reader = new Thread(() -> read(in, requests, supervisor), "pafl-orphan-guard");
    reader.setDaemon(true);
    reader.start();

    OwnJvm.prepare(plan, directory);
    System.setProperty("java.io.tmpdir", new File(directory, GuardSettings.TEMPORARY).getPath());
    ExperimentExecutor executor = new ExperimentExecutor(directory, plan);
    // Only the experiment ends, and the JVM takes the next.
    OwnJvm.guard()
        .listen(
            new Guard.Listener() {
              @Override
              public void refused() {
                throw ExperimentHooks.stop(Outcome.BLOCKED);
              }

              @Override
              public void exiting() {
                if (!supervisor.equals(Thread.currentThread())) {
                  throw ExperimentHooks.stop(Outcome.CRASHED);
                }
              }
            });
    RerunMain.silence();
    OutputStream out = new FileOutputStream(FileDescriptor.out);
    try {
      while (true) {
        out.write(executor.run(requests.take()).toLine());
      }
    } finally {

      OwnJvm.finish(directory);
      Runtime.getRuntime().halt(0);
    }
  }

  /** The input ends when Maven does, however it does. */
  private static void read(
      DataInputStream in, BlockingQueue<ExperimentRequest> requests, Thread supervisor) {
    try {
      ReplacedCode latest = null;
      while (true) {
        ExperimentRequest request = ExperimentRequest.read(in, latest);
        latest = request.code == null ? latest : request.code;
        requests.add(request);
      }
    } catch (IOException e) {
      supervisor.interrupt();
    }
  }
}
