package io.github.pafl.engine.internal.run;

import io.github.pafl.agent.internal.journal.JvmDescription;
import io.github.pafl.agent.internal.journal.Thrown;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A copy of the project, in which tests run in place of the build's own directories.
 *
 * @param moved the copy of each directory or jar that has one
 * @param described the JVM that a build of the copy would start, or null if it is like the build's
 */
public record Relocation(
    Path project, Path copy, Map<Path, Path> moved, @Nullable JvmDescription described) {
  /** The same JVM in the copy. A path that the copy lacks stays as it is. */
  TestJvm of(TestJvm jvm) {
    JvmDescription own = jvm.description();
    Map<String, String> properties = new TreeMap<>(own.properties);
    properties.replaceAll((name, value) -> pathsIn(value));
    Map<String, String> environment = new TreeMap<>(own.environment);
    environment.replaceAll((name, value) -> name.equals("PATH") ? value : pathsIn(value));
    return new TestJvm(
        jvm.java(),
        described != null
            ? described
            : new JvmDescription(
                own.javaHome,
                pathsIn(own.directory),
                own.arguments.stream().map(this::pathsIn).toList(),
                own.classPath.stream().map(entry -> copyOf(entry).orElse(entry)).toList(),
                properties,
                environment,
                own.providers),
        jvm.assertions(),
        jvm.provider(),
        jvm.undo());
  }

  /** What a test would have thrown in the project itself. */
  Thrown back(Thrown thrown) {
    return new Thrown(
        thrown.trace,
        thrown.messages.stream()
            .map(message -> message.replace(copy.toString(), project.toString()))
            .toList());
  }

  /**
   * Finds them in an option or a property, with the part below as its group. The end of a URL is
   * none.
   */
  public static Pattern pathsBelow(Path directory) {
    String other = "[^,;=\"" + File.pathSeparator + "]";
    return Pattern.compile(
        "(?<![\\w.-])"
            + Pattern.quote(directory.toString())
            + "([/\\\\]"
            + other
            + "*|(?!"
            + other
            + "))");
  }

  private String pathsIn(String text) {
    return pathsBelow(project)
        .matcher(text)
        .replaceAll(path -> Matcher.quoteReplacement(copyOf(path.group()).orElse(path.group())));
  }

  private Optional<String> copyOf(String name) {
    try {
      Path path = Path.of(name).normalize();
      if (moved.containsKey(path)) {
        return Optional.of(moved.get(path).toString());
      }
      return path.startsWith(project)
          ? Optional.of(copy.resolve(project.relativize(path)))
              .filter(Files::exists)
              .map(Path::toString)
          : Optional.empty();
    } catch (InvalidPathException e) {
      return Optional.empty();
    }
  }
}
