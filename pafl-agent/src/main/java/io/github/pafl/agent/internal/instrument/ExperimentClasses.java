package io.github.pafl.agent.internal.instrument;

import io.github.pafl.agent.internal.bytecode.ProjectClass;
import io.github.pafl.agent.internal.trace.Program;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.MalformedURLException;
import java.security.CodeSigner;
import java.security.CodeSource;
import java.security.ProtectionDomain;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** The project's classes for experiments: woven once, and defined afresh for each. */
public final class ExperimentClasses {
  private final ProjectClasses project;
  private final Program program;
  private final Map<String, byte[]> plain = new ConcurrentHashMap<>();
  private final Map<String, byte[]> traced = new ConcurrentHashMap<>();

  private final Map<ClassRoot, CodeSource> sources = new ConcurrentHashMap<>();

  public ExperimentClasses(ProjectClasses project, Program program) {
    this.project = project;
    this.program = program;
  }

  /** A loader in which no static initializer of the project has run. */
  public ClassLoader newLoader(boolean withTracer) {
    return new Loader(withTracer);
  }

  private byte[] weave(String name, ClassRoot root, boolean withTracer) {
    ProjectClass type = new ProjectClass(read(name, root), root.main);
    int firstMethod = withTracer ? program.add(type) : 0;
    return ClassWeaver.weave(
        type.node,
        (next, method, index) -> {
          ExperimentWeaver experiments = new ExperimentWeaver(next, type, method, project);
          return withTracer
              ? new TraceWeaver(next, method, firstMethod + index, type.node.version, experiments)
                  .visitor()
              : experiments.visitor();
        },
        method -> {});
  }

  private static byte[] read(String name, ClassRoot root) {
    try (ClassSource source = new ClassSource(root.location)) {
      return source.read(name);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static CodeSource sourceOf(ClassRoot root) {
    try {
      return new CodeSource(root.location.toURI().toURL(), (CodeSigner[]) null);
    } catch (MalformedURLException e) {
      throw new UncheckedIOException(e);
    }
  }

  private final class Loader extends ClassLoader {
    private final boolean withTracer;

    Loader(boolean withTracer) {
      super(ClassLoader.getSystemClassLoader());
      this.withTracer = withTracer;
    }

    @Override
    protected synchronized Class<?> loadClass(String name, boolean resolve)
        throws ClassNotFoundException {
      String internal = name.replace('.', '/');
      ClassRoot root = project.rootOf(internal);
      if (root == null) {
        return super.loadClass(name, resolve);
      }
      Class<?> loaded = findLoadedClass(name);
      if (loaded != null) {
        return loaded;
      }
      byte[] bytes =
          (withTracer ? traced : plain).computeIfAbsent(internal, n -> weave(n, root, withTracer));
      return defineClass(
          name,
          bytes,
          0,
          bytes.length,
          new ProtectionDomain(sources.computeIfAbsent(root, ExperimentClasses::sourceOf), null));
    }
  }
}
