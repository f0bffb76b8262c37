package io.github.pafl.engine.internal.run;

import io.github.pafl.agent.internal.journal.ExperimentReply;
import io.github.pafl.agent.internal.journal.ExperimentRequest;
import io.github.pafl.agent.internal.journal.Outcome;
import io.github.pafl.agent.internal.journal.ReplacedCode;
import io.github.pafl.engine.internal.recording.Failure;
import java.io.BufferedReader;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.nio.charset.Charset;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** Sends requests to one warm JVM, and reads its replies from among whatever else it prints. */
final class WarmJvmConnection {
  /** Beyond the time limit, which the JVM keeps itself unless it is starting or stuck. */
  private static final long GRACE_MILLIS = 10_000;

  final TestProcess process;

  private final BlockingQueue<Optional<ExperimentReply>> results = new LinkedBlockingQueue<>();
  private final Set<String> testsRun = new HashSet<>();
  private volatile String lastWords = "";
  private boolean answered;
  private @Nullable ReplacedCode latestCode;

  WarmJvmConnection(TestProcess process) {
    this.process = process;
    Thread reader = new Thread(this::read, "pafl-experiments");
    reader.setDaemon(true);
    reader.start();
  }

  /** A JVM that dies of an experiment is a reply too. One that never answered is an error. */
  ExperimentReply ask(ExperimentRequest request) throws IOException {
    ExperimentReply lost = new ExperimentReply();
    lost.spent = true;
    lost.outcome = Outcome.CRASHED;
    long millis = testsRun.add(request.testName()) ? request.firstRunMillis : request.maxMillis;
    try {
      send(request);
      Optional<ExperimentReply> answer = results.poll(millis + GRACE_MILLIS, TimeUnit.MILLISECONDS);
      if (answer == null) {
        lost.outcome = Outcome.HUNG;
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

  private void read() {
    try (BufferedReader lines =
        new BufferedReader(new InputStreamReader(process.output(), Charset.defaultCharset()))) {
      for (String line = lines.readLine(); line != null; line = lines.readLine()) {
        ExperimentReply result = ExperimentReply.parse(line);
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

  private void send(ExperimentRequest experiment) throws InterruptedException {
    OutputStream requests = process.input(GRACE_MILLIS);
    try {
      if (requests != null) {
        experiment.write(new DataOutputStream(requests), latestCode);
        latestCode = experiment.code == null ? latestCode : experiment.code;
      }
    } catch (IOException e) {
      // The JVM has died, as the end of its output is about to show.
    }
  }
}
