package io.github.pafl.agent.internal.bytecode;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.util.HashMap;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Type;

/**
 * Where the lines of a class file were written. Kotlin numbers the copy of an inline function past
 * the end of the calling file, and maps those numbers back in a JSR 45 source map. AspectJ copies
 * advice with its own numbers.
 */
public final class LineOrigins {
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

  private static final Pattern AROUND = Pattern.compile(".*_aroundBody(\\d+)(\\$advice)?");

  private final Map<Integer, Origin> origins = new HashMap<>();

  /** For each number of an advised body, how many parameters its method has. */
  private final Map<Integer, Integer> bodies = new HashMap<>();

  private final Map<String, String> aspectByMethod = new HashMap<>();
  private final String ownClass;
  private final boolean woven;

  public LineOrigins(String ownClass, byte[] classFile) {
    this.ownClass = ownClass;
    String text = new String(classFile, ISO_8859_1);
    woven = text.contains("ajc$") || text.contains("_aroundBody");
  }

  /**
   * To be told of each method in order. A copy of advice takes the parameters of the body before
   * it, and then the aspect.
   */
  public void addMethod(String name, String descriptor) {
    Matcher around = AROUND.matcher(name);
    if (woven && around.matches()) {
      int number = Integer.parseInt(around.group(1));
      Type[] parameters = Type.getArgumentTypes(descriptor);
      int aspect = bodies.getOrDefault(number - 1, parameters.length);
      if (around.group(2) != null && aspect < parameters.length) {
        aspectByMethod.put(name, parameters[aspect].getInternalName());
      }
      bodies.put(number, parameters.length);
    }
  }

  public void addSourceMap(String sourceMap) {
    // The second stratum maps to the call sites instead.
    int end = sourceMap.indexOf("*S KotlinDebug");
    String stratum = end < 0 ? sourceMap : sourceMap.substring(0, end);
    Map<String, Origin> files = new HashMap<>();
    for (Matcher file = FILE.matcher(stratum); file.find(); ) {
      String className = file.group(3).replaceFirst("\\.(java|aj|scala)$", "");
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

  /**
   * Null for a line of the class's own. The line is 0 for a weaver's own code, which it numbers 1.
   */
  public @Nullable Origin originOf(String method, int line) {
    Origin mapped = origins.get(line);
    String aspect = aspectByMethod.get(method);
    if (woven && line == 1) {
      return new Origin(ownClass, sourceOf(ownClass), 0);
    }
    return mapped != null || aspect == null ? mapped : new Origin(aspect, sourceOf(aspect), line);
  }

  /** The file that Java would have a class in. */
  public static String sourceOf(String className) {
    int nesting = className.indexOf('$', className.lastIndexOf('/') + 2);
    return (nesting < 0 ? className : className.substring(0, nesting)) + ".java";
  }

  public static String sourcePath(String className, String fileName) {
    return className.substring(0, className.lastIndexOf('/') + 1) + fileName;
  }
}
