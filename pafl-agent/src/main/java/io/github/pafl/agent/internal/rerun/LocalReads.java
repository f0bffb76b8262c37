package io.github.pafl.agent.internal.rerun;

import static java.util.Objects.requireNonNull;

import io.github.pafl.agent.internal.runtime.AgentThread;
import io.github.pafl.agent.internal.secrets.SecretFile;
import io.github.pafl.agent.internal.secrets.Secrets;
import io.github.pafl.agent.internal.trace.Tracer;
import java.io.File;
import java.io.IOException;
import java.nio.file.Paths;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;

/** Learns the secrets of each local file that a traced run opens, whoever opens it. */
final class LocalReads implements Consumer<Object> {
  private static final String JDK = System.getProperty("java.home") + File.separator;

  private final Secrets secrets;
  private final Map<String, Optional<SecretFile>> files = new ConcurrentHashMap<>();

  LocalReads(Secrets secrets) {
    this.secrets = secrets;
  }

  /** Takes the file's path, or its name. */
  @Override
  public void accept(Object file) {
    String name = file.toString();
    if (isCode(name) || AgentThread.isCurrent()) {
      return;
    }
    try {
      Optional<SecretFile> known = files.get(name);
      if (known == null) {
        known = requireNonNull(read(name).callApart());
        files.put(name, known);
      }
      known.ifPresent(Tracer::opened);
    } catch (Throwable e) {
      // The test cannot read it either.
    }
  }

  /**
   * The JDK reads its own files while it initializes classes. The agent's thread may need those
   * classes too, and would wait for ever.
   */
  static boolean isCode(String name) {
    return name.endsWith(".class") || name.endsWith(".jar") || name.startsWith(JDK);
  }

  private AgentThread.Task<Optional<SecretFile>> read(String name) {
    return new AgentThread.Task<Optional<SecretFile>>() {
      @Override
      protected Optional<SecretFile> work() throws IOException {
        File file = Paths.get(name).toAbsolutePath().normalize().toFile();
        return secrets.localFiles().has(file)
            ? Optional.of(SecretFile.read(file, secrets)).filter(SecretFile::mayHoldSecrets)
            : Optional.empty();
      }
    };
  }
}
