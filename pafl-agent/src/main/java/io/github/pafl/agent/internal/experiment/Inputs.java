package io.github.pafl.agent.internal.experiment;

import io.github.pafl.agent.internal.journal.Input;
import io.github.pafl.agent.internal.journal.Literals;
import java.lang.reflect.Array;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.LinkedList;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.StringJoiner;
import java.util.TreeMap;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** Takes inputs apart and puts them together again. It takes only the JDK's own types. */
final class Inputs {
  private static final int MAX_ELEMENTS = 1 << 20;

  private Inputs() {}

  static boolean canChange(Object value) {
    boolean container =
        (value instanceof Collection || value instanceof Map)
            && value
                .getClass()
                .getName()
                .matches(
                    "java\\.util\\.(Immutable|Arrays|Collections\\$(Singleton|UnmodifiableRandom)|ArrayList$|ArrayDeque$|Linked\\w+$|Hash\\w+$|Tree\\w+$).*");
    return isNumber(value)
        || ((container || value instanceof String || value.getClass().isArray())
            && lengthOf(value) <= MAX_ELEMENTS);
  }

  static Input describe(Object value, String place, int occurrence, int node) {
    if (value instanceof Double) {
      long magnitude = Double.doubleToLongBits(Math.abs((Double) value));
      return new Input(
          place,
          occurrence,
          Input.Shape.NUMBER,
          (Double) value < 0 ? -magnitude : magnitude,
          textOf(value),
          node);
    }
    return isNumber(value)
        ? new Input(
            place,
            occurrence,
            Input.Shape.NUMBER,
            ((Number) value).longValue(),
            textOf(value),
            node)
        : new Input(place, occurrence, Input.Shape.SEQUENCE, lengthOf(value), textOf(value), node);
  }

  /** A value of the same kind: the number, or one with the elements at the given indexes. */
  static Object change(Object value, long[] parts) {
    if (value instanceof Integer) {
      return (int) parts[0];
    } else if (value instanceof Long) {
      return parts[0];
    } else if (value instanceof Double) {
      return Math.copySign(Double.longBitsToDouble(Math.abs(parts[0])), (double) parts[0]);
    }
    Object elements =
        value instanceof String ? ((String) value).codePoints().toArray() : elementsOf(value);
    Object kept = Array.newInstance(elements.getClass().getComponentType(), parts.length);
    for (int i = 0; i < parts.length; i++) {
      Array.set(kept, i, Array.get(elements, (int) parts[i]));
    }
    if (value instanceof String) {
      return new String((int[]) kept, 0, parts.length);
    }
    return value.getClass().isArray()
        ? kept
        : value instanceof Map
            ? mapLike(value, (Object[]) kept)
            : collectionLike(value, (Object[]) kept);
  }

  @SuppressWarnings("unchecked") // It will hold only what the original does.
  private static Object mapLike(Object original, Object[] entries) {
    Map<Object, Object> map =
        original instanceof SortedMap
            ? new TreeMap<>(((SortedMap<Object, ?>) original).comparator())
            : new LinkedHashMap<>();
    for (Object entry : entries) {
      map.put(((Map.Entry<?, ?>) entry).getKey(), ((Map.Entry<?, ?>) entry).getValue());
    }
    return map;
  }

  @SuppressWarnings({"unchecked", "JdkObsolete"})
  private static Object collectionLike(Object original, Object[] elements) {
    Collection<Object> collection =
        original instanceof SortedSet
            ? new TreeSet<>(((SortedSet<Object>) original).comparator())
            : original instanceof Set
                ? new LinkedHashSet<>()
                : original instanceof Deque ? new LinkedList<>() : new ArrayList<>();
    Collections.addAll(collection, elements);
    return collection;
  }

  private static boolean isNumber(Object value) {
    return value instanceof Integer || value instanceof Long || value instanceof Double;
  }

  private static int lengthOf(Object value) {
    return value instanceof String
        ? ((String) value).codePointCount(0, ((String) value).length())
        : Array.getLength(elementsOf(value));
  }

  private static Object elementsOf(Object value) {
    return value instanceof Map
        ? ((Map<?, ?>) value).entrySet().toArray()
        : value instanceof Collection ? ((Collection<?>) value).toArray() : value;
  }

  private static String textOf(Object value) {
    if (value instanceof String || isNumber(value)) {
      return elementText(value);
    }
    Object elements = elementsOf(value);
    StringJoiner text = new StringJoiner(", ", "[", "]");
    for (int i = 0; i < Array.getLength(elements) && text.length() <= Literals.MAX_LENGTH; i++) {
      Object element = Array.get(elements, i);
      text.add(
          value instanceof Map
              ? elementText(((Map.Entry<?, ?>) element).getKey())
                  + "="
                  + elementText(((Map.Entry<?, ?>) element).getValue())
              : elementText(element));
    }
    return Literals.cut(text.toString());
  }

  private static String elementText(@Nullable Object element) {
    if (element instanceof String) {
      return Literals.of((String) element);
    } else if (element instanceof Character) {
      return Literals.of((Character) element);
    } else if (element instanceof Enum) {
      return ((Enum<?>) element).name();
    }
    boolean plain =
        element == null
            || element instanceof Boolean
            || (element instanceof Number && element.getClass().getClassLoader() == null);
    return plain ? String.valueOf(element) : "an object";
  }
}
