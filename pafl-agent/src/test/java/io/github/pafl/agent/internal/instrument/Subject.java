package io.github.pafl.agent.internal.instrument;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.pafl.agent.internal.journal.AgentSettings;
import io.github.pafl.agent.internal.journal.Journal;
import io.github.pafl.agent.internal.journal.ProbeTable;
import io.github.pafl.agent.internal.journal.Problem;
import io.github.pafl.agent.internal.runtime.Probes;
import io.github.pafl.agent.internal.runtime.Recorder;
import java.io.IOException;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Proxy;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import javax.tools.ToolProvider;

/** Compiles source text, loads it through the agent's transformer, and tells what it runs. */
final class Subject {
  final List<String> problems = new ArrayList<>();
  final List<String> details = new ArrayList<>();
  final List<ProbeTable> tables = new ArrayList<>();

  private final Path classes;
  ProjectClasses project;
  Transformer transformer;

  /** If the JVM is another module's, with other settings than the classes were prepared under. */
  List<String> excludesOfJvm;

  private ClassLoader loader;

  Subject(Path directory, String source, List<String> excludes, String... options)
      throws IOException {
    classes = directory;
    Path file = Files.writeString(directory.resolve("S.java"), source);
    List<String> arguments = new ArrayList<>(List.of(options));
    arguments.addAll(List.of("-proc:none", "-d", directory.toString(), file.toString()));
    assertThat(
            ToolProvider.getSystemJavaCompiler()
                .run(null, null, null, arguments.toArray(String[]::new)))
        .isZero();

    startJvm(excludes);
  }

  /** Forgets all but the files, the pack among them. */
  void startJvm(List<String> excludes) throws IOException {
    tables.clear();
    problems.clear();
    Journal journal =
        (Journal)
            Proxy.newProxyInstance(
                getClass().getClassLoader(),
                new Class<?>[] {Journal.class},
                (proxy, method, args) -> {
                  if (args[0] instanceof ProbeTable table) {
                    tables.add(table);
                  } else if (args[0] instanceof Problem problem) {
                    problems.add(problem + " " + args[1]);
                    details.add((String) args[2]);
                  }
                  return null;
                });
    List<String> roots = List.of(classes.toString());
    AgentSettings settings =
        new AgentSettings(roots, roots, List.of(), excludes, List.of(pack().toString()), Map.of());
    try (ClassPreparer preparer = new ClassPreparer(settings, Set.of())) {
      preparer.prepare(0, pack().toFile());
    }
    startJvm(settings, journal);
  }

  private void startJvm(AgentSettings settings, Journal journal) throws IOException {
    project =
        ProjectClasses.open(
            new AgentSettings(
                settings.roots,
                settings.mainRoots,
                List.of(),
                excludesOfJvm == null ? settings.excludes : excludesOfJvm,
                settings.packs,
                settings.relocated));
    transformer = new Transformer(project, new Recorder(journal));
    reload(getClass().getClassLoader());
  }

  Subject(Path directory, String source, String... options) throws IOException {
    this(directory, source, List.of(), options);
  }

  void reload(ClassLoader parent) {
    loader =
        new ClassLoader(parent) {
          @Override
          protected Class<?> findClass(String name) throws ClassNotFoundException {
            try {
              String path = name.replace('.', '/');
              byte[] bytes = Files.readAllBytes(classes.resolve(path + ".class"));
              byte[] changed = transformer.transform(this, path, null, null, bytes);
              bytes = changed == null ? bytes : changed;
              return defineClass(name, bytes, 0, bytes.length);
            } catch (IOException e) {
              throw new ClassNotFoundException(name, e);
            }
          }
        };
  }

  Path pack() {
    return classes.resolve("classes.pack");
  }

  Class<?> load(String name) throws ClassNotFoundException {
    return loader.loadClass(name);
  }

  byte[] transform(String name, byte[] classFile) {
    return transformer.transform(loader, name, null, null, classFile);
  }

  Class<?> type() throws ClassNotFoundException {
    return load("p.S");
  }

  /** Calls {@code S.run(argument)}, and returns its result or what it threw. */
  Object run(int argument) throws ReflectiveOperationException {
    Arrays.fill(Probes.HITS, (byte) 0);
    try {
      return type().getMethod("run", int.class).invoke(null, argument);
    } catch (InvocationTargetException e) {
      return e.getCause();
    }
  }

  /** The lines of the latest run. */
  Set<Integer> lines() {
    Set<Integer> lines = new TreeSet<>();
    for (ProbeTable table : tables) {
      for (int i = 0; i < table.probes.size(); i++) {
        if (table.probes.get(i).isLine() && Probes.HITS[table.firstProbe + i] != 0) {
          lines.add(table.probes.get(i).line);
        }
      }
    }
    return lines;
  }
}
