package io.github.pafl.maven.internal.changes;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Lines of today's file that differ from an older version.
 *
 * @param first the first of them or, for a removal, the line before the gap
 * @param count 0 for a removal
 */
record Hunk(String file, int first, int count) {
  private static final Pattern HEADER =
      Pattern.compile("@@ -\\d+(?:,(\\d+))? \\+(\\d+)(?:,(\\d+))? @@");

  /** Reads a diff of Git's that has no lines of context. The removal of blank lines is no hunk. */
  static List<Hunk> parse(String diff) {
    List<Hunk> hunks = new ArrayList<>();
    String file = "";
    Iterator<String> lines =
        Arrays.stream(diff.split("\n", -1)).filter(line -> !line.startsWith("\\")).iterator();
    while (lines.hasNext()) {
      String line = lines.next();
      Matcher header = HEADER.matcher(line);
      if (line.startsWith("+++ ")) {
        file = pathOf(line.substring("+++ ".length()));
      } else if (header.lookingAt()) {
        int added = countOf(header.group(3));
        boolean anyText = false;
        // The hunk's own lines may look like headers, so they are passed over by their number.
        for (int left = countOf(header.group(1)) + added; left > 0 && lines.hasNext(); left--) {
          anyText |= !lines.next().substring(1).isBlank();
        }
        if (added > 0 || anyText) {
          hunks.add(new Hunk(file, Integer.parseInt(header.group(2)), added));
        }
      }
    }
    return hunks;
  }

  private static int countOf(@Nullable String number) {
    return number == null ? 1 : Integer.parseInt(number);
  }

  /** Git ends a name that has spaces with a tab, and quotes one with odd characters as C does. */
  private static String pathOf(String text) {
    String name = text.replaceFirst("\t$", "");
    return (name.startsWith("\"") ? name.substring(1, name.length() - 1).translateEscapes() : name)
        .replaceFirst("^b/", "");
  }
}
