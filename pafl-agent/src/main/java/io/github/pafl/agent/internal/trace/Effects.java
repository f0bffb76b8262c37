package io.github.pafl.agent.internal.trace;

import io.github.pafl.agent.internal.bytecode.Conventions;
import java.nio.Buffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Guesses what a library's method reads and changes, from the conventions of Java's names. */
final class Effects {

  /** Methods that may fill an array that they are given. */
  private static final String[] FILLERS = {
    "read",
    "get",
    "fill",
    "sort",
    "parallelSort",
    "setAll",
    "next",
    "toArray",
    "toChars",
    "digest",
    "doFinal",
    "copyInto"
  };

  private static final Set<String> REARRANGERS =
      new HashSet<>(
          Arrays.asList(
              "sort",
              "reverse",
              "shuffle",
              "swap",
              "fill",
              "addAll",
              "rotate",
              "copy",
              "replaceAll"));

  private static final List<String> SHARERS = Arrays.asList("array", "getBuffer", "buffer");

  private Effects() {}

  /** Whether it empties a builder, whose earlier text then counts for nothing. */
  static boolean forgetsState(Call call) {
    Shadow receiver = call.receiver();
    Object builder = receiver == null ? null : receiver.object();
    return builder instanceof StringBuilder
        && ((StringBuilder) builder).length() == 0
        && (call.name.equals("setLength") || call.name.equals("delete"));
  }

  /**
   * Whether the result is the receiver's own store, as a writer's buffer or a buffer's array is.
   */
  static boolean handsOutContents(Call call, Shadow receiver, Shadow result) {
    return receiver.traits.stream
        && !receiver.traits.builder
        && (result.traits.builder || (result.elements() != null && SHARERS.contains(call.name)));
  }

  /** Whether it may look into the project's objects, as the JDK does only where it says so. */
  static boolean readsFields(Call call) {
    return call.owner.startsWith("java/")
        ? call.owner.equals("java/lang/runtime/ObjectMethods")
            || call.owner.equals("java/lang/reflect/Field")
            || call.name.equals("writeObject")
        : call.callbacks == null
            && !call.owner.startsWith("kotlin/")
            && !call.name.equals("clone")
            && !isOnProjectObject(call);
  }

  /** The objects that a call may change. */
  static List<Shadow> changedBy(Call call) {
    List<Shadow> changed = new ArrayList<>(0);
    for (int i = 0; i < call.inputs.length && !call.isConstructor(); i++) {
      Shadow shadow = call.inputs[i].shadow();
      if (shadow != null
          && !shadow.traits.stateless
          && ((i == 0 && call.hasReceiver)
              ? changesReceiver(call, shadow)
              : changesArgument(call, i, shadow))) {
        changed.add(shadow);
      }
    }
    return changed;
  }

  private static boolean changesReceiver(Call call, Shadow receiver) {
    boolean consumes = receiver.object() instanceof Buffer && call.name.startsWith("get");
    return receiver.lambda == null
        && receiver.contents == null
        && receiver.elements() == null
        && (consumes || !Conventions.isQuery(call.name));
  }

  private static boolean changesArgument(Call call, int input, Shadow argument) {
    boolean jdk = call.owner.startsWith("java/");
    boolean procedure = call.descriptor.endsWith(")V");
    if (argument.elements() != null) {
      return startsWithAny(call.name, FILLERS)
          ? !call.owner.equals("java/lang/Class")
          : !jdk && procedure;
    } else if (argument.traits.container) {
      return jdk
          ? call.name.equals("drainTo") || (input == 0 && REARRANGERS.contains(call.name))
          : procedure && !isOnProjectObject(call);
    } else if (argument.traits.stream) {
      String declared = call.typeOf(input);
      return !declared.equals("Ljava/lang/Object;")
          && !declared.equals("Ljava/lang/CharSequence;")
          && !call.name.equals("append");
    }
    return input == 1
        && call.owner.equals("java/lang/reflect/Field")
        && call.name.startsWith("set");
  }

  /** A method that the project's class inherits, or that a mock of it replaces. */
  private static boolean isOnProjectObject(Call call) {
    Shadow receiver = call.receiver();
    return receiver != null && receiver.traits.project;
  }

  private static boolean startsWithAny(String name, String[] prefixes) {
    for (String prefix : prefixes) {
      if (name.startsWith(prefix)) {
        return true;
      }
    }
    return false;
  }
}
