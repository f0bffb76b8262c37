package io.github.pafl.maven.internal.rerun;

import static java.util.Objects.requireNonNull;

import io.github.pafl.agent.internal.journal.Experiment;
import io.github.pafl.agent.internal.journal.ExperimentResult;
import io.github.pafl.maven.internal.recording.Failure;
import io.github.pafl.maven.internal.workspace.AgentDirectory;
import io.github.pafl.maven.internal.workspace.Cleanups;
import java.io.BufferedReader;
import java.io.Closeable;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** A warm JVM for experiments, which is replaced when one of them leaves it unfit. */
public final class LabJvm implements Closeable {
  /** Beyond the time limit, which the JVM keeps itself unless it is starting or stuck. */
  private static final long GRACE_MILLIS = 10_000;

  /** Starts a JVM with the agent's directory. */
  public interface Starter {
    TestProcess start(AgentDirectory agent) throws IOException;
  }

  private final Cleanups cleanups;
  private final Cleanups.Opener<AgentDirectory> agents;
  private final Starter starter;
  private @Nullable AgentDirectory agent;
  private @Nullable Running running;

  public LabJvm(Cleanups cleanups, Cleanups.Opener<AgentDirectory> agents, Starter starter) {
    this.cleanups = cleanups;
    this.agents = agents;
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
    if (running == null) {
      close();
      agent = agents.open();
    }
    Running jvm = running == null ? new Running(starter.start(requireNonNull(agent))) : running;
    running = jvm;
    ExperimentResult result = jvm.run(experiment);
    if (result.spent) {
      endJvm();
    }
    return result;
  }

  @Override
  public void close() throws IOException {
    endJvm();
    if (agent != null) {
      agent.close();
      agent = null;
    }
  }

  /** The traces that experiments have left and that nobody has taken. */
  List<Path> traces() {
    return agent == null ? List.of() : agent.traces();
  }

  private void endJvm() throws IOException {
    if (running != null) {
      TestProcess process = running.process;
      running = null;
      try {
        process.stop(
            Duration.ofSeconds(1)); // On which it deletes what the last experiment created.
      } catch (InterruptedException e) {
        Thread.currentThread().interrupt();
      }
      cleanups.close(process);
    }
  }

  private static final class Running {
    private final TestProcess process;
    private final BlockingQueue<Optional<ExperimentResult>> results = new LinkedBlockingQueue<>();
    private final Thread reader = new Thread(this::read, "pafl-experiments");
    private volatile String lastWords = "";
    private boolean answered;

    Running(TestProcess process) {
      this.process = process;

      reader.setDaemon(true);
      reader.start();
    }

    ExperimentResult run(Experiment experiment) throws IOException {
      ExperimentResult lost = new ExperimentResult();
      lost.spent = true;
      lost.ending = ExperimentResult.Ending.CRASHED;
      try {
        send(experiment);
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

    private void send(Experiment experiment) throws InterruptedException {
      OutputStream requests = process.input(GRACE_MILLIS);
      try {
        if (requests != null) {
          experiment.write(new DataOutputStream(requests));
        }
      } catch (IOException e) {
        // It has died, as the end of its output is about to show.
      }
    }

    private void read() {
      try (BufferedReader lines =
          new BufferedReader(new InputStreamReader(process.output(), Charset.defaultCharset()))) {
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
