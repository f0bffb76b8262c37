package io.github.pafl.maven.internal.rerun;

import io.github.pafl.agent.internal.journal.Experiment;
import io.github.pafl.agent.internal.journal.ExperimentResult;
import io.github.pafl.maven.internal.recording.Failure;
import java.io.BufferedReader;
import java.io.Closeable;
import java.io.DataOutputStream;
import java.io.IOException;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** A warm JVM for experiments, which is replaced when one of them leaves it unfit. */
public final class LabJvm implements Closeable {
  /** Beyond the time limit, which the JVM keeps itself unless it is starting or stuck. */
  private static final long GRACE_MILLIS = 10_000;

  /** Prepares the JVM's directory, and gives its command. */
  public interface Starter {
    ProcessBuilder prepare() throws IOException;
  }

  private final Starter starter;
  private @Nullable Running running;

  public LabJvm(Starter starter) {
    this.starter = starter;
  }

  public boolean isWarm() {
    return running != null;
  }

  /**
   * Runs an experiment. A JVM that dies of it is a result too.
   *
   * @throws IOException with the cause in words, if no JVM can be started
   */
  public ExperimentResult run(Experiment experiment) throws IOException {
    Running jvm =
        running == null
            ? new Running(starter.prepare().redirectErrorStream(true).start())
            : running;
    running = jvm;
    ExperimentResult result = jvm.run(experiment);
    if (result.spent) {
      close();
    }
    return result;
  }

  @Override
  public void close() {
    if (running != null) {
      running.end();
      running = null;
    }
  }

  private static final class Running {
    private final Process process;
    private final DataOutputStream requests;
    private final BlockingQueue<Optional<ExperimentResult>> results = new LinkedBlockingQueue<>();
    private final Thread reader = new Thread(this::read, "pafl-experiments");
    private volatile String lastWords = "";
    private boolean answered;

    Running(Process process) {
      this.process = process;
      requests = new DataOutputStream(process.getOutputStream());
      reader.setDaemon(true);
      reader.start();
    }

    ExperimentResult run(Experiment experiment) throws IOException {
      ExperimentResult lost = new ExperimentResult();
      lost.spent = true;
      lost.ending = ExperimentResult.Ending.CRASHED;
      try {
        experiment.write(requests);
      } catch (IOException e) {
        // It has died, as the end of its output is about to show.
      }
      try {
        Optional<ExperimentResult> answer =
            results.poll(experiment.maxMillis + GRACE_MILLIS, TimeUnit.MILLISECONDS);
        if (answer == null) {
          lost.ending = ExperimentResult.Ending.HUNG;
          return lost;
        } else if (answer.isEmpty() && !answered) {
          throw new IOException("its JVM did not start: " + Failure.cut(lastWords, 300));
        }
        answered = true;
        return answer.orElse(lost);
      } catch (InterruptedException e) {
        Thread.currentThread().interrupt();
        throw new IOException("the build was interrupted", e);
      }
    }

    void end() {
      try {
        requests.close(); // On which it deletes what the last experiment created, and halts.
        process.waitFor(1, TimeUnit.SECONDS);
      } catch (IOException e) {
        // It is gone already.
      } catch (InterruptedException e) {
        Thread.currentThread().interrupt();
      }
      process.destroyForcibly().onExit().join();
    }

    private void read() {
      try (BufferedReader lines = process.inputReader()) {
        for (String line = lines.readLine(); line != null; line = lines.readLine()) {
          ExperimentResult result = ExperimentResult.parse(line);
          if (result != null) {
            results.add(Optional.of(result));
          } else if (!line.isBlank() && !line.startsWith("\t")) {
            lastWords = line;
          }
        }
      } catch (IOException | IllegalArgumentException e) {
        // A line that was cut off says the same as the end.
      }
      results.add(Optional.empty());
    }
  }
}
