package io.github.pafl.agent.internal.adapter;

import java.util.List;
import java.util.Set;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.junit.platform.engine.UniqueId;

/**
 * Has Kotest run only some tests of a spec, until this is closed. It does not select tests by their
 * ids.
 */
final class KotestFilter implements AutoCloseable {
  /**
   * A regular expression that each test, and each context around it, must match: by its own name in
   * Kotest 5, and by its path in 6.
   */
  private static final String PROPERTY = "kotest.filter.tests";

  final String spec;
  private final @Nullable String before = System.getProperty(PROPERTY);

  /** The ids are of one spec. */
  KotestFilter(Set<String> ids) {
    spec = UniqueId.parse(ids.iterator().next()).getSegments().get(1).getValue();
    StringJoiner wanted = new StringJoiner("|");
    for (String id : ids) {
      List<UniqueId.Segment> segments = UniqueId.parse(id).getSegments();
      StringJoiner path = new StringJoiner(" -- ", spec + "/", "");
      for (UniqueId.Segment segment : segments.subList(2, segments.size())) {
        wanted
            .add(escaped(segment.getValue()))
            .add(escaped(path.add(segment.getValue()).toString()));
      }
    }
    System.setProperty(PROPERTY, wanted.toString());
  }

  static boolean appliesTo(Set<String> ids) {
    return ids.iterator().next().startsWith("[engine:kotest]/");
  }

  @Override
  public void close() {
    if (before == null) {
      System.clearProperty(PROPERTY);
    } else {
      System.setProperty(PROPERTY, before);
    }
  }

  /** Kotest gives commas and stars a meaning of its own, even in quotes. */
  private static String escaped(String name) {
    return name.codePoints()
        .mapToObj(each -> "\\x{" + Integer.toHexString(each) + "}")
        .collect(Collectors.joining());
  }
}
