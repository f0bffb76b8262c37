package io.github.pafl.agent.internal.bytecode;

import java.util.HashMap;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Where inlined code was written. Kotlin numbers the copy of an inline function past the end of the
 * calling file, and maps those numbers back in a JSR 45 source map.
 */
public final class InlineMap {
  private static final Pattern FILE = Pattern.compile("(?m)^\\+ (\\d+) (.+)\\n(.+)$");
  private static final Pattern RANGE = Pattern.compile("(?m)^(\\d+)#(\\d+)(?:,(\\d+))?:(\\d+)$");

  /** A line of another place. */
  public static final class Origin {
    public final String className;
    public final String source;
    public final int line;

    Origin(String className, String source, int line) {
      this.className = className;
      this.source = source;
      this.line = line;
    }
  }

  private final Map<Integer, Origin> origins = new HashMap<>();

  public InlineMap(String ownClass, String sourceMap) {
    // The second stratum maps to the call sites instead.
    int end = sourceMap.indexOf("*S KotlinDebug");
    String stratum = end < 0 ? sourceMap : sourceMap.substring(0, end);
    Map<String, Origin> files = new HashMap<>();
    for (Matcher file = FILE.matcher(stratum); file.find(); ) {
      String className = file.group(3);
      files.put(file.group(1), new Origin(className, sourcePath(className, file.group(2)), 0));
    }
    for (Matcher range = RANGE.matcher(stratum); range.find(); ) {
      Origin file = files.get(range.group(2));
      int from = Integer.parseInt(range.group(1));
      int count = range.group(3) == null ? 1 : Integer.parseInt(range.group(3));
      int to = Integer.parseInt(range.group(4));
      if (file != null && !(from == to && file.className.equals(ownClass))) {
        for (int i = 0; i < count; i++) {
          origins.put(to + i, new Origin(file.className, file.source, from + i));
        }
      }
    }
  }

  /** Null for a line of the class's own. */
  public @Nullable Origin originOf(int line) {
    return origins.get(line);
  }

  public static String sourcePath(String className, String fileName) {
    return className.substring(0, className.lastIndexOf('/') + 1) + fileName;
  }
}
