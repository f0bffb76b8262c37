package io.github.pafl.engine.internal.run;

import io.github.pafl.agent.internal.journal.ExperimentRequest;
import io.github.pafl.agent.internal.journal.JvmDescription;
import io.github.pafl.agent.internal.journal.ReplacedCode;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** The code that an experiment runs: the build's own, or that with one kind of thing changed. */
public sealed interface Variant {
  Fresh UNCHANGED = new Unchanged();

  /** The unchanged code, run in the way that the other variants of the warm JVM are. */
  Warm CONTROL = new ForcedBranches(List.of());

  /** Whether it is the build's own code in a new JVM, which the guard trusts with more. */
  boolean unchanged();

  /** One whose JVM is like the build's own, and new unless it is shared. */
  sealed interface Fresh extends Variant {
    /**
     * Whether it takes over the JVM of the run before it, with the libraries that have started
     * there. The project's classes and resources are loaded anew.
     */
    default boolean sharesJvm() {
      return false;
    }

    /** The JVM for it, given that of the build. */
    default TestJvm of(TestJvm jvm) {
      return jvm;
    }
  }

  /** One that shares a JVM with others, where each test gets the project's classes afresh. */
  sealed interface Warm extends Variant {
    @Override
    default boolean unchanged() {
      return false;
    }
  }

  /** The build's own classes, where the build has them. */
  record Unchanged() implements Fresh {
    @Override
    public boolean unchanged() {
      return true;
    }
  }

  /** What has been built in a copy of the project, and is to run there. */
  record InCopy(Relocation copy, boolean unchanged, boolean sharesJvm) implements Fresh {
    public InCopy(Relocation copy, boolean unchanged) {
      this(copy, unchanged, false);
    }

    @Override
    public TestJvm of(TestJvm jvm) {
      return copy.of(jvm);
    }
  }

  /**
   * The build's own classes in a JVM that is set up otherwise.
   *
   * @param jars what takes the place of some entries of the class path
   * @param properties system properties that it starts with, such as the time zone
   */
  record Adjusted(Map<String, List<String>> jars, Map<String, String> properties) implements Fresh {
    public static final Adjusted NOTHING = new Adjusted(Map.of(), Map.of());

    @Override
    public boolean unchanged() {
      return false;
    }

    @Override
    public TestJvm of(TestJvm jvm) {
      JvmDescription own = jvm.description();
      List<String> arguments = new ArrayList<>(own.arguments);
      properties.forEach((name, value) -> arguments.add("-D" + name + "=" + value));
      Map<String, String> all = new TreeMap<>(own.properties);
      all.putAll(properties);
      List<String> classPath =
          own.classPath.stream()
              .flatMap(entry -> jars.getOrDefault(entry, List.of(entry)).stream())
              .toList();
      return jvm.describedAs(
          new JvmDescription(
              own.javaHome,
              own.directory,
              arguments,
              classPath,
              all,
              own.environment,
              own.providers));
    }
  }

  /** Some branches go another way. */
  record ForcedBranches(List<ExperimentRequest.Force> forces) implements Warm {}

  /** The test hands over another input in place of its own. */
  record OtherInput(ExperimentRequest.Change input) implements Warm {}

  /** Some classes take the place of the build's. */
  record OtherClasses(ReplacedCode code) implements Warm {}
}
