package io.github.pafl.agent.internal.trace;

import io.github.pafl.agent.internal.journal.Literals;
import io.github.pafl.agent.internal.secrets.PlainValues;
import io.github.pafl.agent.internal.secrets.Secrets;
import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.Date;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeSet;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Shows what an object holds, as a debugger does. It reads fields, and calls only those methods of
 * the JDK that cannot lead into anyone else's code.
 */
final class ObjectTexts {
  /** How much of an object is shown. */
  enum Extent {
    BRIEF(90, 2),
    FULL(2_000, 3);

    /** No further part is begun once a text has this length. */
    final int length;

    /** An object this deep inside another is only named. */
    final int depth;

    Extent(int length, int depth) {
      this.length = length;
      this.depth = depth;
    }
  }

  /** Of more fields than these, those that are null give their room to the others. */
  private static final int FEW_FIELDS = 4;

  /** These hold their elements themselves, and take no lock and no comparator to list them. */
  private static final Pattern PLAIN_CONTAINER =
      Pattern.compile(
          "java\\.util\\.((Array|Linked)List|ArrayDeque|PriorityQueue|(Linked)?HashSet|(Regular|Jumbo)EnumSet"
              + "|(Linked|Identity)?HashMap(\\$.*)?|EnumMap(\\$.*)?|TreeMap(\\$(Values|Entry|EntrySet))?"
              + "|ArrayList\\$SubList|Arrays\\$ArrayList|ImmutableCollections\\$.*|KeyValueHolder"
              + "|Collections\\$(Empty|Singleton|Copies).*|AbstractMap\\$Simple.*"
              + "|concurrent\\.(ConcurrentHashMap(\\$.*)?|ConcurrentLinkedQueue|CopyOnWriteArray(List|Set)))");

  /** Their {@code toString} prints only what they hold themselves. */
  private static final Pattern PRINTABLE =
      Pattern.compile(
          "java\\.util\\.(UUID|Locale|Currency|Optional(Int|Long|Double)|regex\\.Pattern"
              + "|concurrent\\.atomic\\.Atomic(Integer|Long|Boolean))|java\\.net\\.URI|java\\.io\\.File"
              + "|java\\.time\\.(Period|ZoneRegion)|sun\\.nio\\.(cs\\.(UTF|ISO|US)_\\w+|fs\\.(Unix|Windows)Path)");

  /** How the objects of a class are shown. */
  enum Form {
    CONTAINER,
    PRINTABLE,
    FIELDS,
    OTHER
  }

  private final Heap heap;
  private final Program program;
  private final Taint taint;
  private final Extent extent;

  ObjectTexts(Heap heap, Program program, Taint taint, Extent extent) {
    this.extent = extent;
    this.heap = heap;
    this.program = program;
    this.taint = taint;
  }

  static boolean isArrayOfPrimitives(@Nullable Object object) {
    return object != null && object.getClass().isArray() && !(object instanceof Object[]);
  }

  /** What to show for an array or a builder that a secret has been written into, or else null. */
  @Nullable String hidden(Object object) {
    Shadow shadow = heap.find(object);
    return shadow != null
            && shadow.taint != Taint.CLEAN
            && ValueTexts.showsContent(Value.of(shadow))
        ? taint.textOf(shadow.taint, null)
        : null;
  }

  static Form formOf(Class<?> type, boolean project) {
    if (project) {
      return Throwable.class.isAssignableFrom(type) ? Form.OTHER : Form.FIELDS;
    }
    return type.getClassLoader() != null
        ? Form.OTHER
        : PLAIN_CONTAINER.matcher(type.getName()).matches()
            ? Form.CONTAINER
            : PRINTABLE.matcher(type.getName()).matches() ? Form.PRINTABLE : Form.OTHER;
  }

  String of(Object object) {
    StringBuilder text = new StringBuilder();
    try {
      append(object, 0, Taint.CLEAN, text);
    } catch (RuntimeException | LinkageError | IllegalAccessException e) {
      // Another thread is changing it, or its module keeps its fields to itself.
      return heap.traitsOf(object.getClass()).description;
    }
    return Literals.cut(text.toString(), 2 * extent.length);
  }

  /** A long text may be a file of settings, whose lines name their secrets. */
  String ofText(CharSequence text) {
    List<String> lines =
        Arrays.asList(
            text.subSequence(0, Math.min(text.length(), extent.length)).toString().split("\n", -1));
    String shown = String.join("\n", taint.values.secrets.hideInLines(lines, false));
    return Literals.of(shown, Integer.MAX_VALUE) + (text.length() > extent.length ? "..." : "");
  }

  /** The mark is that of the field or the container that holds it. */
  private void append(@Nullable Object given, int depth, int held, StringBuilder text)
      throws IllegalAccessException {
    if (given == null) {
      text.append("null");
      return;
    }
    Shadow shadow = heap.find(given);
    Object object = shadow == null ? given : shadow.unwrapped(given);
    Traits traits = heap.traitsOf(object.getClass());
    String plain = ValueTexts.of(object, traits);
    int mark = shadow == null || shadow.taint == Taint.CLEAN ? held : shadow.taint;
    boolean whole = plain != null || traits.form == Form.PRINTABLE || isArrayOfPrimitives(object);
    String hidden = whole ? hidden(object, mark) : null;
    if (hidden != null) {
      text.append(hidden);
    } else if (plain != null) {
      text.append(plain);
    } else if (traits.form == Form.PRINTABLE) {
      text.append(Literals.cut(object.toString()));
    } else if (object.getClass() == Date.class) {
      text.append(((Date) object).toInstant());
    } else if (object instanceof Optional) {
      Object value = ((Optional<?>) object).orElse(null);
      text.append(value == null ? "Optional.empty" : "Optional[");
      if (value != null) {
        append(value, depth, mark, text);
        text.append(']');
      }
    } else if (depth >= extent.depth || !appendParts(object, traits, depth + 1, mark, text)) {
      text.append(traits.description);
    }
  }

  /** A container with a secret holds other things too, and its plain words need not be hidden. */
  private @Nullable String hidden(Object value, int mark) {
    if (value instanceof String) {
      String text = (String) value;
      String shown = taint.values.shownFor(text);
      boolean harmless =
          mark == Taint.CLEAN
              || (text.length() >= Secrets.SHORTEST
                  && PlainValues.isPlain(text)
                  && !taint.values.secrets.isPartOfAny(text));
      return shown != null || harmless ? shown : taint.textOf(mark, text);
    } else if (mark == Taint.CLEAN) {
      String origin =
          value instanceof char[] || value instanceof byte[] ? taint.values.originIn(value) : null;
      return origin == null ? null : Secrets.derivedFrom(origin);
    }
    return value instanceof Boolean || value instanceof Enum ? null : taint.textOf(mark, null);
  }

  /** A value that stands under a key or in a field of that name. */
  private void appendNamed(
      @Nullable Object name, @Nullable Object value, int depth, int mark, StringBuilder text)
      throws IllegalAccessException {
    boolean named =
        name instanceof String
            && (value instanceof char[]
                || value instanceof byte[]
                || (value instanceof String && taint.values.shownFor((String) value) == null))
            && taint.values.addIfNamed(taint.values.strengthOfKey((String) name), value);
    if (named) {
      text.append(Secrets.UNKNOWN);
    } else {
      append(value, depth, mark, text);
    }
  }

  /** False if it has none that can be shown. */
  private boolean appendParts(Object object, Traits traits, int depth, int mark, StringBuilder text)
      throws IllegalAccessException {
    if (object.getClass().isArray()) {
      int length = Array.getLength(object);
      appendAll("[]", length, new ArrayIterator(object), depth, mark, text);
    } else if (traits.form == Form.FIELDS) {
      return appendFields(object, traits, depth, mark, text);
    } else if (traits.form != Form.CONTAINER && !isWholeTreeSet(object)) {
      return false;
    } else if (object instanceof Collection) {
      Collection<?> elements = (Collection<?>) object;
      appendAll("[]", elements.size(), elements.iterator(), depth, mark, text);
    } else if (object instanceof Map) {
      Map<?, ?> map = (Map<?, ?>) object;
      appendAll("{}", map.size(), map.entrySet().iterator(), depth, mark, text);
    } else if (object instanceof Map.Entry) {
      appendEntry((Map.Entry<?, ?>) object, depth, mark, text);
    } else {
      return false;
    }
    return true;
  }

  /** A part of a sorted set has the same class, and asks the comparator where it ends. */
  private boolean isWholeTreeSet(Object object) {
    Shadow shadow = heap.find(object);
    return object.getClass() == TreeSet.class && shadow != null && shadow.constructed;
  }

  private void appendAll(
      String brackets, int size, Iterator<?> elements, int depth, int mark, StringBuilder text)
      throws IllegalAccessException {
    text.append(brackets.charAt(0));
    int shown = 0;
    for (; elements.hasNext() && (shown == 0 || text.length() < extent.length); shown++) {
      text.append(shown == 0 ? "" : ", ");
      if (brackets.equals("{}")) {
        appendEntry((Map.Entry<?, ?>) elements.next(), depth, mark, text);
      } else {
        append(elements.next(), depth, mark, text);
      }
    }
    text.append(shown < size ? ", ... " + size + " in all" : "").append(brackets.charAt(1));
  }

  private void appendEntry(Map.Entry<?, ?> entry, int depth, int mark, StringBuilder text)
      throws IllegalAccessException {
    append(entry.getKey(), depth, mark, text);
    appendNamed(entry.getKey(), entry.getValue(), depth, mark, text.append('='));
  }

  private boolean appendFields(
      Object object, Traits traits, int depth, int mark, StringBuilder text)
      throws IllegalAccessException {
    List<Field> fields = fieldsOf(object.getClass(), traits);
    if (fields.isEmpty()) {
      return false;
    }
    text.append(traits.name.substring(traits.name.lastIndexOf('.') + 1)).append('{');
    Shadow shadow = heap.find(object);
    int shown = 0;
    for (int i = 0; i < fields.size() && (shown == 0 || text.length() < extent.length); i++) {
      Field field = fields.get(i);
      Object value = field.get(object);
      if (value != null || fields.size() <= FEW_FIELDS) {
        text.append(shown++ == 0 ? "" : ", ").append(field.getName()).append('=');
        Value written = shadow == null ? null : shadow.get(program.fieldOf(field));
        appendNamed(
            field.getName(), value, depth, written == null ? mark : taint.of(written.node), text);
      }
    }
    text.append(shown == fields.size() ? "}" : shown == 0 ? "...}" : ", ...}");
    return true;
  }

  /** Reflection would run a security manager or a class loader, which may be the project's. */
  private List<Field> fieldsOf(Class<?> type, Traits traits) {
    if (traits.fields == null) {
      ClassLoader loader = type.getClassLoader();
      if (System.getSecurityManager() != null
          || (loader != null && heap.traitsOf(loader.getClass()).project)) {
        return Collections.emptyList();
      }
      traits.fields = Collections.emptyList();
      List<Field> fields = new ArrayList<>();
      for (Class<?> owner = type;
          owner != null && heap.traitsOf(owner).project;
          owner = owner.getSuperclass()) {
        for (Field field : owner.getDeclaredFields()) {
          if (!Modifier.isStatic(field.getModifiers())
              && !field.isSynthetic()
              && !field.getName().contains("$")) {
            field.setAccessible(true);
            fields.add(field);
          }
        }
      }
      traits.fields = fields;
    }
    return traits.fields;
  }

  private static final class ArrayIterator implements Iterator<@Nullable Object> {
    private final Object array;
    private int next;

    ArrayIterator(Object array) {
      this.array = array;
    }

    @Override
    public boolean hasNext() {
      return next < Array.getLength(array);
    }

    @Override
    public @Nullable Object next() {
      return Array.get(array, next++);
    }
  }
}
