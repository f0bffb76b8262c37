package io.github.pafl.engine.internal.investigation.message;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.pafl.engine.internal.recording.Cause;
import io.github.pafl.engine.internal.recording.SourceFile;
import io.github.pafl.engine.internal.recording.StackTrace;
import io.github.pafl.engine.internal.recording.Wording;
import io.github.pafl.engine.internal.recording.code.Excerpts;
import io.github.pafl.engine.internal.warning.Warnings;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/** Says which jar was there when the JVM could not link a class. */
final class Libraries {
  private static final Pattern LINKAGE =
      Pattern.compile(
          "java\\.lang\\.(NoSuch(Method|Field)|NoClassDefFound|AbstractMethod|IncompatibleClassChange|IllegalAccess)Error");
  private static final Pattern CLASS =
      Pattern.compile("(?<![\\w$])(?!java[./])(?:[a-z]\\w*+[./])++[A-Z][\\w$]*+");

  /**
   * What is known.
   *
   * @param jars those that are to blame, the likeliest first
   */
  record Mismatch(String sentence, List<Path> jars) {}

  private final List<Path> jars;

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
    if (name.isEmpty()) {
      return caller.map(
          jar ->
              new Mismatch(
                  jar.getFileName() + " was compiled against another version of a library.",
                  List.of(jar)));
    } else if (holders.isEmpty() && error.get().type().endsWith("NoClassDefFoundError")) {
      String directory = fileOf(name).replaceFirst("[^/]*$", "");
      List<Path> near =
          having(
              entry -> entry.startsWith(directory) && entry.indexOf('/', directory.length()) < 0);
      return Optional.of(
          new Mismatch(
              "No jar on the tests' class path has "
                  + name
                  + wanted
                  + "."
                  + (near.isEmpty()
                      ? " Check that a dependency brings it, in a scope that tests have."
                      : " Its package is in " + namesOf(near) + ", probably in another version."),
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

  /** Where the module's pom names the first of the jars that it names. */
  static Optional<Cause.Excerpt> inPom(Path pom, List<Path> jars) {
    SourceFile file = SourceFile.of("pom.xml", pom, UTF_8);
    List<String> lines = file.lines();
    return jars.stream()
        .map(jar -> "<artifactId>" + jar.toFile().getName().replaceFirst("-\\d.*", "") + "<")
        .flatMap(
            element ->
                IntStream.range(0, lines.size())
                    .filter(i -> lines.get(i).contains(element))
                    .boxed())
        .map(index -> Excerpts.of(file, index + 1, Wording.NONE))
        .findFirst();
  }

  private static String fileOf(String className) {
    return className.replace('.', '/') + ".class";
  }

  private static String namesOf(List<Path> jars) {
    return Warnings.some(jars.stream().map(jar -> jar.toFile().getName()).toList());
  }

  private List<Path> having(Predicate<String> entry) {
    return jars.stream()
        .filter(
            jar -> {
              try (ZipFile zip = new ZipFile(jar.toFile())) {
                return zip.stream().map(ZipEntry::getName).anyMatch(entry);
              } catch (IOException e) {
                return false; // The JVM could not read it either.
              }
            })
        .toList();
  }
}
