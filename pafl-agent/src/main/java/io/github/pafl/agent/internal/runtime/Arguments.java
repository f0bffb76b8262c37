package io.github.pafl.agent.internal.runtime;

import java.lang.reflect.Field;
import java.util.Arrays;
import java.util.StringJoiner;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Tells the arguments of a parameterized test, of which Surefire's name has only the index. */
final class Arguments {
  private static final String JUNIT4_RUNNER =
      "org.junit.runners.parameterized.BlockJUnit4ClassRunnerWithParameters";

  /** The last part of the unique id of one invocation, in Jupiter and in TestNG's engine. */
  private static final Pattern INVOCATION =
      Pattern.compile("(?s).*/\\[(test-template-invocation|dynamic-test|invoc):#?\\d+]");

  private static final ThreadLocal<@Nullable Object> NODE = new ThreadLocal<>();
  private static final ThreadLocal<@Nullable Object> RUNNER = new ThreadLocal<>();

  private Arguments() {}

  /** Notes the JUnit Platform's node that Surefire is about to report on. */
  static void ofNode(Object identifier) {
    NODE.set(identifier);
  }

  /** Notes the JUnit 4 runner that is at work, or that none is. */
  static void ofRunner(@Nullable Object runner) {
    RUNNER.set(runner);
  }

  /** Those of the test of this name, which has just ended on this thread, or "". */
  static String of(String name) {
    try {
      Object node = NODE.get();
      if (INVOCATION.matcher(String.valueOf(Getters.call(node, "getUniqueId"))).matches()) {
        return String.valueOf(Getters.call(node, "getDisplayName")).replaceFirst("^\\[\\d+] ?", "");
      }
      Object runner = RUNNER.get();
      Class<?> type = runner == null ? null : runner.getClass();
      while (type != null && !type.getName().equals(JUNIT4_RUNNER)) {
        type = type.getSuperclass();
      }
      if (runner == null || type == null) {
        return "";
      }
      // A row that its author has named needs no more words.
      String row = String.valueOf(fieldOf(runner, type, "name"));
      return row.matches("\\[\\d+]") && name.contains(row)
          ? textOf((Object[]) fieldOf(runner, type, "parameters"))
          : "";
    } catch (ReflectiveOperationException | RuntimeException e) {
      return ""; // Another release of the framework keeps them elsewhere.
    }
  }

  /** The toString of a user's class could change the build, so such a value shows as its class. */
  private static String textOf(@Nullable Object[] values) {
    StringJoiner text = new StringJoiner(", ");
    for (Object value : values) {
      if (value instanceof Enum) {
        text.add(((Enum<?>) value).name());
      } else if (value == null || isPlain(value)) {
        text.add(String.valueOf(value));
      } else if (value.getClass().isArray() && value.getClass().getComponentType().isPrimitive()) {
        text.add(Arrays.deepToString(new Object[] {value}).replaceAll("^\\[|]$", ""));
      } else {
        text.add(value.getClass().getSimpleName());
      }
    }
    return text.toString();
  }

  private static boolean isPlain(Object value) {
    return value
        .getClass()
        .getName()
        .matches(
            "java\\.(lang\\.(String|Boolean|Character|Byte|Short|Integer|Long|Float|Double|Class)"
                + "|(math|time)\\.\\w+|util\\.(Locale|UUID))");
  }

  private static Object fieldOf(Object target, Class<?> type, String name)
      throws ReflectiveOperationException {
    Field field = type.getDeclaredField(name);
    field.setAccessible(true);
    return field.get(target);
  }
}
