package io.github.pafl.agent.internal.instrument;

import io.github.pafl.agent.internal.bytecode.ProjectClass;
import io.github.pafl.agent.internal.journal.ReplacedCode;
import io.github.pafl.agent.internal.trace.Program;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.MalformedURLException;
import java.security.CodeSigner;
import java.security.CodeSource;
import java.security.ProtectionDomain;
import java.util.Collections;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** The project's classes for experiments: woven once, and defined afresh for each. */
public final class ExperimentClasses {
  private final ProjectClasses project;
  private final Program program;
  private final Map<String, byte[]> plain = new ConcurrentHashMap<>();
  private final Map<String, byte[]> traced = new ConcurrentHashMap<>();

  private final Map<ClassRoot, CodeSource> sources = new ConcurrentHashMap<>();

  private @Nullable ReplacedCode latest;
  private Map<String, byte[]> wovenOfLatest = new ConcurrentHashMap<>();

  public ExperimentClasses(ProjectClasses project, Program program) {
    this.project = project;
    this.program = program;
  }

  /**
   * A loader in which no static initializer of the project has run. Replaced code is never traced.
   */
  public ClassLoader newLoader(boolean withTracer, @Nullable ReplacedCode code) {
    if (code == null) {
      return new Loader(withTracer, Collections.emptyMap(), plain);
    } else if (!code.sharesClassesWith(latest)) {
      latest = code;
      wovenOfLatest = new ConcurrentHashMap<>();
    }
    return new Loader(false, code.classes, wovenOfLatest);
  }

  private byte[] weave(byte[] bytes, ClassRoot root, boolean withTracer) {
    ProjectClass type = project.parse(bytes, root);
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

    private final Map<String, byte[]> replaced;
    private final Map<String, byte[]> wovenReplaced;

    Loader(boolean withTracer, Map<String, byte[]> replaced, Map<String, byte[]> wovenReplaced) {
      super(ClassLoader.getSystemClassLoader());
      this.withTracer = withTracer;
      this.replaced = replaced;
      this.wovenReplaced = wovenReplaced;
    }

    @Override
    protected synchronized Class<?> loadClass(String name, boolean resolve)
        throws ClassNotFoundException {
      String internal = name.replace('.', '/');
      byte[] replacement = replaced.get(internal);
      ClassRoot root = project.rootOf(internal);
      if (root == null && replacement != null) {
        // A nested class that only the replaced code has.
        root = project.rootOf(internal.replaceFirst("(?<=[^/])\\$[^/]*$", ""));
      }
      if (root == null) {
        return super.loadClass(name, resolve);
      }
      Class<?> loaded = findLoadedClass(name);
      if (loaded != null) {
        return loaded;
      }
      ClassRoot own = root;
      byte[] bytes =
          replacement != null
              ? wovenReplaced.computeIfAbsent(internal, n -> weave(replacement, own, false))
              : (withTracer ? traced : plain)
                  .computeIfAbsent(internal, n -> weave(read(n, own), own, withTracer));
      return defineClass(
          name,
          bytes,
          0,
          bytes.length,
          new ProtectionDomain(sources.computeIfAbsent(root, ExperimentClasses::sourceOf), null));
    }
  }
}
