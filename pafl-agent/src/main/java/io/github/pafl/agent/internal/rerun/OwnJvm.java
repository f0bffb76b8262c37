package io.github.pafl.agent.internal.rerun;

import static java.util.Objects.requireNonNull;

import io.github.pafl.agent.internal.effects.Descendants;
import io.github.pafl.agent.internal.effects.FileOperations;
import io.github.pafl.agent.internal.effects.Guard;
import io.github.pafl.agent.internal.effects.JdkCalls;
import io.github.pafl.agent.internal.effects.UndoLog;
import io.github.pafl.agent.internal.instrument.ClockShift;
import io.github.pafl.agent.internal.instrument.EffectTransformer;
import io.github.pafl.agent.internal.journal.GuardSettings;
import io.github.pafl.agent.internal.journal.OwnerLock;
import io.github.pafl.agent.internal.journal.Refusal;
import io.github.pafl.agent.internal.journal.RerunPlan;
import io.github.pafl.agent.internal.journal.TraceSettings;
import io.github.pafl.agent.internal.runtime.AgentThread;
import io.github.pafl.agent.internal.secrets.Secrets;
import java.io.File;
import java.io.IOException;
import java.lang.instrument.Instrumentation;
import java.lang.instrument.UnmodifiableClassException;
import org.jspecify.annotations.Nullable;

/**
 * What the JVMs that the plugin starts have in common: they run under the guard, and leave nothing
 * behind.
 */
public final class OwnJvm {
  private static @Nullable Instrumentation instrumentation;
  private static @Nullable Guard guard;

  /** The tracer starts before the plan arrives, and so shares these. */
  private static final class Known {
    static final Secrets SECRETS = new Secrets();
  }

  private OwnJvm() {}

  public static Secrets secrets() {
    return Known.SECRETS;
  }

  /**
   * Puts this JVM under the guard of the directory, or halts it. A JVM that inherits its parent's
   * options is asked more than once.
   */
  public static void guard(File directory, Instrumentation given) throws IOException {
    if (guard != null) {
      return;
    }
    try {
      instrumentation = given;
      guard = new Guard(directory);
      JdkCalls.follow(guard);
      EffectTransformer.install(given);
    } catch (Throwable e) {
      try {
        new Refusal(Refusal.Kind.UNGUARDED, e.toString(), "").logIn(directory);
      } finally {
        Runtime.getRuntime().halt(Refusal.EXIT_CODE);
      }
    }
  }

  static Guard guard() {
    return requireNonNull(guard);
  }

  static Instrumentation instrumentation() {
    return requireNonNull(instrumentation);
  }

  /** Makes this JVM like the fork that the plan describes. */
  static void prepare(RerunPlan plan, File directory)
      throws IOException, ReflectiveOperationException, UnmodifiableClassException {
    plan.systemProperties.forEach(System::setProperty);
    if (Long.getLong(RerunPlan.CLOCK_SHIFT) != null) {
      ClockShift.install(instrumentation(), Long.getLong(RerunPlan.CLOCK_SHIFT));
    }
    if (TraceSettings.read(directory) != null) {
      plan.secrets.forEach(secrets()::add);
      secrets().lookIn(plan.localFiles);
      JdkCalls.watchReads(new LocalReads(secrets()));
    }
    try {
      // Or Mockito would start a second JVM to attach an agent of its own, which is slow.
      Class.forName("net.bytebuddy.agent.Installer", true, ClassLoader.getSystemClassLoader())
          .getMethod("premain", String.class, Instrumentation.class)
          .invoke(null, "", instrumentation);
    } catch (ClassNotFoundException e) {
      // The project has no use for it.
    }
  }

  /** A Maven that was killed cannot delete the journal of its fork. */
  public static void deleteIfForkOfEndedBuild(File directory) {
    try {
      if (guard == null && OwnerLock.isReleased(directory.toPath())) {
        FileOperations.delete(directory.toPath());
      }
    } catch (SecurityException e) {
      // The next build deletes it.
    }
  }

  /** Ends the processes that the tests started and, if Maven is gone, does its cleaning up too. */
  static void finish(File directory) {
    try {
      // The guard lets the agent's thread pass, so undoing is not itself taken for a change.
      new AgentThread.Task<Void>() {
        @Override
        protected @Nullable Void work() throws IOException, InterruptedException {
          Descendants.endOwn();
          if (OwnerLock.isReleased(directory.toPath())) {
            Descendants.endMarked(String.valueOf(System.getenv(Descendants.VARIABLE)));
            UndoLog.undo(directory.toPath().resolve(GuardSettings.DIRECTORY));
            FileOperations.delete(directory.toPath());
          }
          return null;
        }
      }.callApart();
    } catch (Throwable e) {
      // Nobody is left to tell, and the JVM must end all the same.
    }
  }
}
