package io.github.pafl.engine.internal.run;

import io.github.pafl.agent.internal.journal.JvmDescription;
import io.github.pafl.agent.internal.journal.Thrown;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A copy of the project, in which tests run in place of the build's own directories.
 *
 * @param home holds the copy and its temporary directory, and is all that its tests may change
 * @param moved the copy of each directory or jar that has one
 * @param jars what takes the place of some libraries on the class path
 * @param described the JVM that a build of the copy would start, or null if it is like the build's
 */
public record Relocation(
    Path project,
    Path home,
    Path copy,
    Map<Path, Path> moved,
    Map<Path, List<Path>> jars,
    @Nullable JvmDescription described) {
  private static final String TEMPORARY = "java.io.tmpdir";

  /** Those by which a hook of Git's tells Maven where the real repository is. */
  public static final List<String> GIT_VARIABLES =
      List.of("GIT_DIR", "GIT_COMMON_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE");

  public Relocation(
      Path project,
      Path home,
      Path copy,
      Map<Path, Path> moved,
      @Nullable JvmDescription described) {
    this(project, home, copy, moved, Map.of(), described);
  }

  public Relocation withJars(Map<Path, List<Path>> others) {
    return new Relocation(project, home, copy, moved, others, described);
  }

  /** The temporary directory of all that runs in the copy which that directory holds. */
  public static Path temporaryIn(Path home) {
    return home.resolve("tmp");
  }

  /** The same JVM in the copy. A path that the copy lacks stays as it is. */
  TestJvm of(TestJvm jvm) {
    JvmDescription own = described != null ? described : jvm.description();
    Map<String, String> properties = new TreeMap<>(own.properties);
    properties.replaceAll((name, value) -> pathsIn(value));
    Map<String, String> environment = new TreeMap<>(own.environment);
    environment.replaceAll((name, value) -> name.equals("PATH") ? value : pathsIn(value));
    environment.keySet().removeAll(GIT_VARIABLES);
    if (!Path.of(properties.getOrDefault(TEMPORARY, "")).startsWith(home)) {
      properties.put(TEMPORARY, temporaryIn(home).toString());
    }
    return jvm.describedAs(
        new JvmDescription(
            own.javaHome,
            pathsIn(own.directory),
            Stream.concat(
                    own.arguments.stream().map(this::pathsIn),
                    Stream.of("-D" + TEMPORARY + "=" + properties.get(TEMPORARY)))
                .toList(),
            classPathFor(own),
            properties,
            environment,
            own.providers));
  }

  /** The class path in the copy, of a JVM that the build has started. */
  public List<String> classPathFor(JvmDescription jvm) {
    return (described != null ? described : jvm)
        .classPath.stream().flatMap(this::entriesFor).toList();
  }

  /** The entries of a class path that are directories of the copy. */
  List<String> directoriesOn(List<String> classPath) {
    return classPath.stream()
        .filter(entry -> entry.startsWith(home.toString()) && new File(entry).isDirectory())
        .toList();
  }

  /** What a test would have thrown in the project itself. */
  Thrown back(Thrown thrown, JvmDescription original) {
    String temporary = new File(original.properties.getOrDefault(TEMPORARY, "")).getPath();
    return new Thrown(
        thrown.trace,
        thrown.messages.stream()
            .map(
                message ->
                    message
                        .replace(copy.toString(), project.toString())
                        .replace(temporaryIn(home).toString(), temporary))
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

  private Stream<String> entriesFor(String entry) {
    return jars.entrySet().stream()
        .filter(jar -> jar.getKey().toString().equals(entry))
        .findFirst()
        .map(jar -> jar.getValue().stream().map(Path::toString))
        .orElseGet(() -> Stream.of(copyOf(entry).orElse(entry)));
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
      return path.startsWith(project) && !path.startsWith(home)
          ? Optional.of(copy.resolve(project.relativize(path)))
              .filter(Files::exists)
              .map(Path::toString)
          : Optional.empty();
    } catch (InvalidPathException e) {
      return Optional.empty();
    }
  }
}
