package io.github.pafl.agent.internal.trace;

import static java.util.Objects.requireNonNull;

import io.github.pafl.agent.internal.bytecode.Access;
import io.github.pafl.agent.internal.journal.NodeLog;
import io.github.pafl.agent.internal.journal.Site;
import java.io.File;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.TimeZone;
import org.jspecify.annotations.Nullable;

/**
 * Follows what traced code puts into the JVM's system properties, its default locale and time zone,
 * and files. The JDK holds these, so no field of the project's would show the dependence.
 */
final class Globals {
  /** An instruction that writes more files or properties than this names the later ones no more. */
  private static final int MAX_NAMES = 200;

  private final Graph graph;
  private final Map<String, Integer> writers = new HashMap<>();
  private final Map<String, Integer> slots = new HashMap<>();

  /** What each was before traced code first set it. To put that back leaves nothing behind. */
  private final Map<String, @Nullable String> original = new HashMap<>();

  Globals(Graph graph) {
    this.graph = graph;
  }

  /** A call is about to be made. */
  void calling(Call call) {
    String state = isWrittenBy(call) ? stateOf(call) : "";
    if (!state.isEmpty() && !state.startsWith(Access.FILE) && !original.containsKey(state)) {
      original.put(
          state,
          state.equals(Access.LOCALE)
              ? Locale.getDefault().toString()
              : state.equals(Access.ZONE)
                  ? TimeZone.getDefault().getID()
                  : System.getProperty(state.substring(Access.PROPERTY.length())));
    }
  }

  /** Notes a call that has returned, with the node that stands for it. */
  void returned(Call call, int node, Nodes inputs) {
    String state = stateOf(call);
    if (state.isEmpty() || (!slots.containsKey(state) && slots.size() >= MAX_NAMES)) {
      return;
    }
    boolean file = state.startsWith(Access.FILE);
    String value = file ? null : valueOf(state, call);
    if (!file && Objects.equals(value, original.get(state))) {
      writers.remove(state);
      return;
    }
    Value shown = file ? Value.VOID : Value.of(value);
    slots.putIfAbsent(state, slots.size() + 1);
    // A file's name or a property's may be one of the test's values.
    String label =
        graph.withValues ? state : state.replaceFirst("^the (file|system property) .*", "the $1");
    int site =
        graph.site(
            call,
            Site.Role.WRITE,
            Site.Mapping.OPAQUE,
            shown.type,
            requireNonNull(slots.get(state)),
            label);
    writers.put(state, graph.add(site, call.control(), shown, inputs.add(node)));
  }

  static boolean isWrittenBy(Call call) {
    return accessOf(call).type == Access.Type.WRITE;
  }

  private static Access accessOf(Call call) {
    return call.through == NodeLog.NONE
        ? Access.of(call.instruction())
        : Access.ofCall(call.owner, call.name, call.descriptor);
  }

  /** The node that last wrote what the call reads, if any did. */
  int writerFor(Call call) {
    if (writers.isEmpty()) {
      return NodeLog.NONE;
    }
    if (accessOf(call).name.equals(Access.FORMATS)) {
      return graph.join(
          writers.getOrDefault(Access.LOCALE, NodeLog.NONE),
          writers.getOrDefault(Access.ZONE, NodeLog.NONE));
    }
    return writers.getOrDefault(stateOf(call), NodeLog.NONE);
  }

  private static String stateOf(Call call) {
    String kind = accessOf(call).name;
    if (!kind.equals(Access.PROPERTY) && !kind.equals(Access.FILE)) {
      return kind.equals(Access.LOCALE) || kind.equals(Access.ZONE) ? kind : "";
    }
    int index = call.isConstructor() ? 1 : 0;
    Object name = index >= call.inputs.length ? null : call.inputs[index].object;
    name = name instanceof Shadow ? ((Shadow) name).object() : name;
    // The JDK's own, so that none of the user's code is called.
    if (name == null
        || "".equals(name)
        || name.getClass().getClassLoader() != null
        || !(name instanceof String || name instanceof File || name instanceof Path)) {
      return "";
    }
    String directory = System.getProperty("user.dir") + File.separator;
    return kind
        + (name.toString().startsWith(directory)
            ? name.toString().substring(directory.length())
            : name);
  }

  private static @Nullable String valueOf(String state, Call call) {
    if (state.startsWith(Access.PROPERTY)) {
      return call.argumentCount() > 1 ? (String) call.argument(1).object : null;
    }
    // A locale may be set for one category alone.
    Shadow given = call.argument(call.argumentCount() - 1).shadow();
    Object value = given == null ? null : given.object();
    return value instanceof Locale ? value.toString() : TimeZone.getDefault().getID();
  }
}
