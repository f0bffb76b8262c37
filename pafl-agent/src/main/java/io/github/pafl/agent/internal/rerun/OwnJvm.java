package io.github.pafl.agent.internal.rerun;

import static java.util.Objects.requireNonNull;

import io.github.pafl.agent.internal.effects.Descendants;
import io.github.pafl.agent.internal.effects.FileOperations;
import io.github.pafl.agent.internal.effects.UndoLog;
import io.github.pafl.agent.internal.instrument.EffectTransformer;
import io.github.pafl.agent.internal.journal.OwnerLock;
import java.io.File;
import java.io.IOException;
import java.lang.instrument.Instrumentation;
import java.lang.instrument.UnmodifiableClassException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What the JVMs that the plugin starts have in common: they watch the JDK, and leave nothing
 * behind.
 */
public final class OwnJvm {
  private static @Nullable Instrumentation instrumentation;
  private static volatile boolean started;

  private OwnJvm() {}

  /** Called by the agent, before any main method. */
  public static void connect(Instrumentation given) {
    instrumentation = given;
  }

  /** Weaves the calls of a policy into the JDK. */
  static Instrumentation start() throws UnmodifiableClassException {
    started = true;
    Instrumentation lent = requireNonNull(instrumentation);
    EffectTransformer.install(lent);

    return lent;
  }

  /** Or Mockito would start a process to attach an agent of its own, which experiments may not. */
  static void lendToByteBuddy() throws ReflectiveOperationException {
    try {
      Class.forName("net.bytebuddy.agent.Installer", true, ClassLoader.getSystemClassLoader())
          .getMethod("premain", String.class, Instrumentation.class)
          .invoke(null, "", instrumentation);
    } catch (ClassNotFoundException e) {
      // The project has no use for it.
    }
  }

  /** A journal may hold the fork's environment, and a Maven that was killed cannot delete it. */
  public static void deleteIfForkOfEndedBuild(File directory) {
    try {
      if (!started && OwnerLock.isReleased(directory.toPath())) {
        FileOperations.delete(directory.toPath());
      }
    } catch (SecurityException e) {
      // The next build deletes it.
    }
  }

  /** Ends the processes that the tests started and, if Maven is gone, does its cleaning up too. */
  static void finish(File directory) {
    try {
      Descendants.endOwn();
      if (OwnerLock.isReleased(directory.toPath())) {
        List<String> marked =
            Descendants.marked(String.valueOf(System.getenv(Descendants.VARIABLE)));
        if (!marked.isEmpty()) {
          new ProcessBuilder("/bin/sh", "-c", "kill -9 " + String.join(" ", marked))
              .start()
              .waitFor();
        }
        UndoLog.undo(directory.toPath());
        FileOperations.delete(directory.toPath());
      }
    } catch (IOException | InterruptedException | RuntimeException e) {
      // Nobody is left to tell. The next build deletes the directory.
    }
  }
}
