package io.github.pafl.agent.internal.runtime;

import io.github.pafl.agent.internal.journal.JvmDescription;
import java.io.File;
import java.lang.instrument.Instrumentation;
import java.lang.management.ManagementFactory;
import java.net.URISyntaxException;
import java.security.CodeSource;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * Describes this JVM so that its tests can run again. Surefire works out the executable, the module
 * path and the engines in ways that differ by version, so they are read off the result.
 */
public final class JvmDescriber {
  private final Instrumentation instrumentation;
  private final String startClassPath = System.getProperty("java.class.path", "");
  private final String directory = System.getProperty("user.dir");
  private final Map<String, String> properties = new TreeMap<>();
  private @Nullable Thread firstThread;
  private boolean described;

  public JvmDescriber(Instrumentation instrumentation) {
    this.instrumentation = instrumentation;
  }

  /** Notes an event of the test run, and tells whether an earlier one came from another thread. */
  synchronized boolean isOnSecondThread() {
    if (firstThread == null) {
      firstThread = Thread.currentThread();
      Properties system = System.getProperties();
      for (String name : system.stringPropertyNames()) {
        properties.put(name, system.getProperty(name));
      }
    }
    return !Thread.currentThread().equals(firstThread);
  }

  /** The description the first time, and null afterwards. It is costly, so ask only at need. */
  @Nullable JvmDescription describeOnce() throws URISyntaxException {
    synchronized (this) {
      if (described) {
        return null;
      }
      described = true;
    }
    List<String> arguments = ManagementFactory.getRuntimeMXBean().getInputArguments();
    boolean modular = System.getProperty("jdk.module.path") != null;
    String path =
        modular
            ? startClassPath
            : properties.getOrDefault("surefire.test.class.path", startClassPath);
    Set<String> classPath = new LinkedHashSet<>(Arrays.asList(path.split(File.pathSeparator)));
    if (!modular) {
      classPath.addAll(frameworkJars());
    }
    return new JvmDescription(
        System.getProperty("java.home"),
        directory,
        arguments,
        new ArrayList<>(classPath),
        properties);
  }

  /** The jars of JUnit in use, some of which Surefire adds beyond the test class path. */
  private Set<String> frameworkJars() throws URISyntaxException {
    Set<String> jars = new TreeSet<>();
    List<Class<?>> classes = new ArrayList<>();
    for (Class<?> loaded : instrumentation.getAllLoadedClasses()) {
      classes.add(loaded);
    }
    try {
      // Every engine needs it, though perhaps not before a test fails.
      classes.add(
          Class.forName(
              "org.opentest4j.TestAbortedException",
              false,
              Thread.currentThread().getContextClassLoader()));
    } catch (ClassNotFoundException e) {
      // Not the JUnit Platform.
    }
    for (Class<?> loaded : classes) {
      if (loaded.getName().startsWith("org.junit.")
          || loaded.getName().startsWith("org.opentest4j.")) {
        CodeSource source = loaded.getProtectionDomain().getCodeSource();
        if (source != null && source.getLocation() != null) {
          jars.add(new File(source.getLocation().toURI()).getPath());
        }
      }
    }
    return jars;
  }
}
