package io.github.pafl.agent.internal.instrument;

import io.github.pafl.agent.internal.journal.ClassFiles;
import io.github.pafl.agent.internal.journal.Problem;
import io.github.pafl.agent.internal.runtime.Hooks;
import io.github.pafl.agent.internal.runtime.Probes;
import io.github.pafl.agent.internal.runtime.Recorder;
import java.lang.instrument.ClassFileTransformer;
import java.security.ProtectionDomain;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.WeakHashMap;
import org.jspecify.annotations.Nullable;

/** Gives the project's classes their probes, and the test frameworks their hooks. */
public final class Transformer implements ClassFileTransformer {
  private final ProjectClasses project;
  private final Recorder recorder;
  private final ClassCache cache;
  private final Instrumenter instrumenter;
  private final Map<ClassLoader, Boolean> reachesAgent =
      Collections.synchronizedMap(new WeakHashMap<>());

  public Transformer(ProjectClasses project, Recorder recorder, ClassCache cache) {
    this.cache = cache;
    this.project = project;
    this.recorder = recorder;
    this.instrumenter = new Instrumenter(project, recorder, cache);
  }

  @Override
  public byte @Nullable [] transform(
      @Nullable ClassLoader loader,
      @Nullable String name,
      @Nullable Class<?> redefined,
      @Nullable ProtectionDomain domain,
      byte[] bytes) {
    if (loader == null || name == null) {
      return null;
    }
    try {
      List<HookPoint> hooks = HookPoint.in(name);
      if (!hooks.isEmpty()) {
        return reachesAgent(loader) ? hooked(name, bytes, hooks) : null;
      }
      ClassRoot root = project.rootOf(name);
      if (root == null) {
        return null;
      }
      if (!reachesAgent(loader)) {
        if (project.isRanked(name)) {
          recorder.problem(Problem.CLASS_HIDDEN, name, loader.getClass().getName());
        }
        return null;
      }
      if (root.main && root.hasVersions(name) && !Arrays.equals(root.read(name), bytes)) {
        throw new UnsupportedOperationException("a class for a later Java in a multi-release jar");
      }
      return instrumenter.instrument(name, root, bytes);
    } catch (Throwable e) {
      // The JVM would drop the exception without a word, and load the class unchanged.
      if (project.isRanked(name)) {
        recorder.problem(Problem.CLASS_NOT_INSTRUMENTED, name, e.toString());
      } else if (!HookPoint.in(name).isEmpty()) {
        recorder.problem(Problem.AGENT_FAILED, name, e.toString());
      }
      return null;
    }
  }

  private byte[] hooked(String name, byte[] bytes, List<HookPoint> hooks) {
    long checksum = ClassFiles.checksum(bytes);
    byte[] hooked = cache.get(name, checksum);
    if (hooked == null) {
      hooked = HookWeaver.weave(bytes, hooks);
      cache.put(name, checksum, hooked);
    }
    return hooked;
  }

  /** A probe in a class whose loader cannot see {@link Probes} would fail the test. */
  private boolean reachesAgent(ClassLoader loader) {
    Boolean reaches = reachesAgent.get(loader);
    if (reaches == null) {
      reaches = sees(loader, Probes.class) && sees(loader, Hooks.class);
      reachesAgent.put(loader, reaches);
    }
    return reaches;
  }

  static boolean sees(ClassLoader loader, Class<?> type) {
    try {
      return Class.forName(type.getName(), false, loader) == type;
    } catch (ClassNotFoundException | LinkageError e) {
      return false;
    }
  }
}
