package io.github.pafl.maven.internal.variant;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import io.github.pafl.engine.internal.support.FileTrees;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.maven.model.Resource;

/** Works out what Maven's resources plugin would make of a changed file. */
final class ResourceCopies {
  private static final Pattern PLACEHOLDER = Pattern.compile("\\$\\{([\\w.-]+)}|@([\\w.-]+)@");

  private ResourceCopies() {}

  /** The entries of the pom that copy the file. */
  static List<Resource> taking(Path file, SourceSet set) {
    return set.resources().stream()
        .filter(resource -> file.startsWith(set.directoryOf(resource)))
        .filter(
            resource -> {
              String name = FileTrees.relative(set.directoryOf(resource), file);
              return (resource.getIncludes().isEmpty()
                      || resource.getIncludes().stream()
                          .anyMatch(pattern -> matches(pattern, name)))
                  && resource.getExcludes().stream().noneMatch(pattern -> matches(pattern, name));
            })
        .toList();
  }

  /** Each file among the classes that comes from the resource, with its content for this text. */
  static Map<Path, Optional<String>> of(Path file, Optional<String> text, SourceSet set)
      throws IOException {
    Map<Path, Optional<String>> copies = new HashMap<>();
    Compilation maven = set.compilation();
    boolean filterFiles = !set.module().getBuild().getFilters().isEmpty();
    for (Resource resource : taking(file, set)) {
      Path target =
          set.output()
              .resolve(Objects.toString(resource.getTargetPath(), ""))
              .resolve(set.directoryOf(resource).relativize(file))
              .normalize();
      if (!target.startsWith(set.output()) || (Files.exists(file) && !Files.exists(target))) {
        throw new NeedsMavenException(file + " is not copied as the pom's resources say");
      }
      String today = Files.exists(file) ? Files.readString(file, ISO_8859_1) : "";
      String built = Files.exists(file) ? Files.readString(target, ISO_8859_1) : "";
      Predicate<String> replaced =
          name -> resource.isFiltering() && (maven == null || filterFiles || maven.isDefined(name));
      copies.put(
          target,
          text.isEmpty() ? text : Optional.of(filtered(text.get(), today, built, replaced)));
    }
    return copies;
  }

  /**
   * Filters a text by example: a line with a placeholder becomes what it did in the build.
   *
   * @param built what the build made of today's text
   * @param replaced whether the build may have a value for a placeholder's name
   */
  static String filtered(String text, String today, String built, Predicate<String> replaced)
      throws NeedsMavenException {
    Predicate<String> filters =
        line ->
            PLACEHOLDER
                .matcher(line)
                .results()
                .anyMatch(match -> replaced.test(Objects.toString(match.group(1), match.group(2))));
    String[] from = today.split("(?<=\n)", -1);
    String[] to = built.split("(?<=\n)", -1);
    Map<String, String> known = new HashMap<>();
    for (int i = 0; i < from.length; i++) {
      if (from.length != to.length || !(from[i].equals(to[i]) || filters.test(from[i]))) {
        throw new NeedsMavenException(
            "the build does more to a resource than to fill its placeholders");
      }
      known.put(from[i], to[i]);
    }
    StringBuilder result = new StringBuilder();
    for (String line : text.split("(?<=\n)", -1)) {
      if (!known.containsKey(line) && filters.test(line)) {
        throw new NeedsMavenException("a resource has a new line with a placeholder");
      }
      result.append(known.getOrDefault(line, line));
    }
    return result.toString();
  }

  /** As Ant matches a path. */
  static boolean matches(String pattern, String name) {
    String whole = pattern.strip().replace('\\', '/').replaceFirst("/$", "/**");
    return name.matches(
        Pattern.compile("\\*\\*/?|[*?]|[^*?]+")
            .matcher(whole)
            .replaceAll(
                part ->
                    Matcher.quoteReplacement(
                        switch (part.group()) {
                          case "**/" -> "(.*/)?";
                          case "**" -> ".*";
                          case "*" -> "[^/]*";
                          case "?" -> "[^/]";
                          default -> Pattern.quote(part.group());
                        })));
  }
}
