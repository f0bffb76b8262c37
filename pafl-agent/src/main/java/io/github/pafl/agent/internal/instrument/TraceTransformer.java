package io.github.pafl.agent.internal.instrument;

import io.github.pafl.agent.internal.bytecode.ProjectClass;
import io.github.pafl.agent.internal.journal.Problem;
import io.github.pafl.agent.internal.runtime.AgentThread;
import io.github.pafl.agent.internal.runtime.Recorder;
import io.github.pafl.agent.internal.trace.Program;
import io.github.pafl.agent.internal.trace.Tracer;
import java.lang.instrument.ClassFileTransformer;
import java.nio.ByteBuffer;
import java.security.ProtectionDomain;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** Weaves the tracer into the project's main and test classes. */
public final class TraceTransformer implements ClassFileTransformer {
  private final ProjectClasses project;
  private final Program program;
  private final Recorder recorder;

  /** A class that several loaders load is woven once. */
  private final Map<ByteBuffer, byte[]> woven = new ConcurrentHashMap<>();

  public TraceTransformer(ProjectClasses project, Program program, Recorder recorder) {
    this.project = project;
    this.program = program;
    this.recorder = recorder;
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
      ClassRoot root = project.rootOf(project.compiledName(name));
      if (root == null || !LoaderCheck.sees(loader, Tracer.class)) {
        return null;
      }
      return new AgentThread.Task<byte[]>() {
        @Override
        protected byte[] work() {
          // A mocking library may redefine a class with bytes that it made from the woven ones.
          return TraceWeaver.isWoven(bytes)
              ? bytes
              : woven.computeIfAbsent(
                  ByteBuffer.wrap(bytes.clone()), key -> weave(project.parse(bytes, root)));
        }
      }.call();
    } catch (Throwable e) {
      recorder.problem(Problem.NOT_TRACED, name, e.toString());
      return null;
    }
  }

  private byte[] weave(ProjectClass type) {
    int firstMethod = program.add(type);
    return ClassWeaver.weave(
        type.node,
        (next, method, index) ->
            new TraceWeaver(next, method, firstMethod + index, type.node.version, null).visitor(),
        method ->
            recorder.problem(
                Problem.NOT_TRACED,
                type.node.name + "." + method,
                "it would pass the limit of 64 KB"));
  }
}
