package io.github.pafl.engine.internal.explanation;

import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * A line, or a range of lines, as the user names it.
 *
 * @param file any end of its path, with forward slashes
 */
public record NamedLines(String file, int first, int last) {

  /**
   * Those of some files that this names. The closest kind of match wins, and a full path may be
   * that of another checkout.
   *
   * @param relative gives the path of one within the project
   */
  public <T> List<T> filesAmong(
      Collection<T> files, Function<T, String> relative, Function<T, Path> absolute) {
    String lower = ("/" + file).toLowerCase(Locale.ROOT);
    Function<T, String> pathOf = absolute.andThen(path -> path.toString().replace('\\', '/'));
    return Stream.<Predicate<T>>of(
            each -> relative.apply(each).equals(file) || pathOf.apply(each).equals(file),
            each -> pathOf.apply(each).endsWith("/" + file),
            each ->
                pathOf.apply(each).toLowerCase(Locale.ROOT).endsWith(lower)
                    || lower.endsWith("/" + relative.apply(each).toLowerCase(Locale.ROOT)))
        .map(match -> files.stream().filter(match).toList())
        .filter(found -> !found.isEmpty())
        .findFirst()
        .orElse(List.of());
  }

  @Override
  public String toString() {
    return file + ":" + first + (last == first ? "" : "-" + last);
  }
}
