package io.github.pafl.engine.internal.investigation.message;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.pafl.agent.internal.journal.JvmDescription;
import io.github.pafl.engine.internal.recording.Cause;
import io.github.pafl.engine.internal.recording.SourceFile;
import io.github.pafl.engine.internal.recording.StackTrace;
import io.github.pafl.engine.internal.recording.Wording;
import io.github.pafl.engine.internal.recording.code.Excerpts;
import io.github.pafl.engine.internal.recording.code.LibraryJar;
import io.github.pafl.engine.internal.warning.Warnings;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Says which jar was there when the JVM could not link a class. */
final class Libraries {
  private static final Pattern LINKAGE =
      Pattern.compile(
          "java\\.lang\\.(NoSuch(Method|Field)|NoClassDefFound|AbstractMethod|IncompatibleClassChange|IllegalAccess|UnsupportedClassVersion)Error");
  private static final Pattern CLASS_VERSION = Pattern.compile(" (\\d{2,3})\\.0\\b");
  private static final int VERSION_OF_JAVA_0 = 44;
  private static final Pattern CLASS =
      Pattern.compile("(?<![\\w$])(?!java[./])(?:[a-z]\\w*+[./])++[A-Z][\\w$]*+");

  /**
   * What is known.
   *
   * @param jars those that are to blame, the likeliest first
   */
  record Mismatch(String sentence, List<Path> jars) {
    List<String> artifacts() {
      return jars.stream()
          .flatMap(jar -> LibraryJar.at(jar).stream())
          .map(LibraryJar::name)
          .toList();
    }
  }

  private final List<Path> jars;
  private final Map<Path, Set<String>> entries = new HashMap<>();

  Libraries(List<String> classPath) {
    jars = classPath.stream().filter(entry -> entry.endsWith(".jar")).map(Path::of).toList();
  }

  Optional<Mismatch> in(RootCause failure) {
    Optional<StackTrace.Cause> error =
        failure.trace().causes().stream()
            .filter(cause -> LINKAGE.matcher(cause.type()).matches())
            .reduce((outer, inner) -> inner);
    if (error.isEmpty() || !failure.uninitialized().isEmpty()) {
      return Optional.empty();
    }
    Optional<Path> caller =
        error.get().frames().stream()
            .limit(1)
            .flatMap(frame -> having(fileOf(frame.className())::equals).stream())
            .findFirst();
    String wanted = caller.map(jar -> ", which " + jar.getFileName() + " needs").orElse("");
    // The return type of a method stands before its class.
    String name =
        CLASS
            .matcher(failure.message().replaceFirst("^'\\S+ ", ""))
            .results()
            .map(MatchResult::group)
            .findFirst()
            .orElse("")
            .replace('/', '.');
    List<Path> holders = having(fileOf(name)::equals);
    if (error.get().type().endsWith("UnsupportedClassVersionError")) {
      return holders.stream()
          .findFirst()
          .map(jar -> new Mismatch(tooNew(jar, failure.message()), List.of(jar)));
    } else if (name.isEmpty()) {
      return caller.map(
          jar ->
              new Mismatch(
                  jar.getFileName() + " was compiled against another version of a library.",
                  List.of(jar)));
    } else if (holders.isEmpty() && error.get().type().endsWith("NoClassDefFoundError")) {
      List<Path> near = nearestTo(fileOf(name));
      return Optional.of(
          new Mismatch(
              "No jar on the tests' class path has "
                  + name
                  + wanted
                  + "."
                  + (near.isEmpty()
                      ? " Check that a dependency brings it, in a scope that tests have."
                      : " Its neighbours are in "
                          + namesOf(near)
                          + ", which may be the wrong version."),
              Stream.concat(near.stream(), caller.stream()).toList()));
    }
    return holders.stream()
        .findFirst()
        .map(
            jar ->
                new Mismatch(
                    name
                        + " came from "
                        + jar.getFileName()
                        + ", which is probably not the version that "
                        + caller.map(own -> own.toFile().getName()).orElse("its caller")
                        + " was compiled against."
                        + (holders.size() > 1
                            ? " It hides the one in "
                                + namesOf(holders.subList(1, holders.size()))
                                + "."
                            : ""),
                    Stream.concat(holders.stream(), caller.stream()).toList()));
  }

  /** The message has the class's version, and then the latest that the JVM can read. */
  private static String tooNew(Path jar, String message) {
    List<Integer> releases =
        CLASS_VERSION
            .matcher(message)
            .results()
            .map(found -> Integer.parseInt(found.group(1)) - VERSION_OF_JAVA_0)
            .toList();
    return jar.getFileName()
        + (releases.size() == 2
            ? " needs Java %d, but the tests run on Java %d."
                .formatted(releases.get(0), releases.get(1))
            : " needs a later Java than the tests run on.");
  }

  /** Where the module's pom names the first of the artifacts that it names. */
  static Optional<Cause.Excerpt> inPom(JvmDescription jvm, List<String> artifacts) {
    Path pom = Path.of(jvm.properties.getOrDefault("basedir", jvm.directory), "pom.xml");
    SourceFile file = SourceFile.of("pom.xml", pom, UTF_8);
    List<String> lines = file.lines();
    return artifacts.stream()
        .map(artifact -> "<artifactId>" + artifact + "<")
        .flatMap(
            element ->
                IntStream.range(0, lines.size())
                    .filter(i -> lines.get(i).contains(element))
                    .boxed())
        .map(index -> Excerpts.of(file, index + 1, Wording.NONE))
        .findFirst();
  }

  /** The jars with the package of a class file or, as that may be new, with the one around it. */
  private List<Path> nearestTo(String classFile) {
    return Stream.iterate(parentOf(classFile), Libraries::parentOf)
        .limit(2)
        .map(
            directory ->
                having(entry -> entry.endsWith(".class") && parentOf(entry).equals(directory)))
        .filter(some -> !some.isEmpty())
        .findFirst()
        .orElse(List.of());
  }

  private static String parentOf(String entry) {
    return entry.substring(0, Math.max(0, entry.lastIndexOf('/')));
  }

  private static String fileOf(String className) {
    return className.replace('.', '/') + ".class";
  }

  private static String namesOf(List<Path> jars) {
    return Warnings.some(jars.stream().map(jar -> jar.toFile().getName()).toList());
  }

  private List<Path> having(Predicate<String> entry) {
    return jars.stream()
        .filter(jar -> entries.computeIfAbsent(jar, LibraryJar::entriesOf).stream().anyMatch(entry))
        .toList();
  }
}
