package io.github.pafl.agent.internal.bytecode;

import org.objectweb.asm.Opcodes;

/** What the name of a library's method says about it. */
public final class Conventions {
  private static final String[] QUERIES = {
    "get",
    "is",
    "has",
    "to",
    "as",
    "can",
    "size",
    "length",
    "equals",
    "contains",
    "indexOf",
    "lastIndexOf",
    "compare",
    "charAt",
    "codePoint",
    "sub",
    "peek",
    "clone",
    "copy",
    "matcher",
    "group",
    "start",
    "end",
    "name",
    "remaining",
    "available",
    "capacity",
    "chars",
    "stream",
    "iterator",
    "forEach",
    "exists",
    "before",
    "after",
    "intValue",
    "longValue",
    "doubleValue"
  };

  private Conventions() {}

  /**
   * The input that the runtime of another language only boxes, casts or notes, and then gives back,
   * or -1.
   */
  public static int handedBack(String owner, String method, int inputs) {
    if (owner.endsWith("/ValueRecorder") && method.equals("record")) {
      return owner.startsWith("org/spockframework/") ? inputs - 1 : 1;
    }
    boolean converts =
        owner.equals("kotlin/coroutines/jvm/internal/Boxing")
            || (owner.equals("scala/runtime/BoxesRunTime") && method.contains("oxTo"))
            || (owner.startsWith("org/codehaus/groovy/")
                && method.matches("cast|box|.*Unbox|castToType|castToString"));
    return converts && inputs > 0 ? 0 : -1;
  }

  /**
   * Whether Kotlin, Scala or Groovy would compile it from a mere name or a pair of braces: a cast,
   * a box, a check for null, a getter or a closure.
   */
  public static boolean isImplicit(Instruction instruction) {
    String owner = instruction.owner();
    String member = instruction.member();
    return instruction.kind == Kind.CAST
        || instruction.opcode == Opcodes.ACONST_NULL
        || (instruction.kind == Kind.CALL
            && (handedBack(owner, member, 1) >= 0
                || (owner.startsWith("kotlin/jvm/internal/") && member.startsWith("check"))
                || (owner.startsWith("java/lang/") && member.matches("valueOf|[a-z]+Value"))
                || (member.matches("get\\p{Lu}.*") && instruction.descriptor().startsWith("()"))
                || (member.equals("<init>") && owner.matches(".*(\\$|_closure)\\d+"))
                || (member.isEmpty() && !instruction.isDynamicCall())));
  }

  /** Whether it leaves its receiver as it was. */
  public static boolean isQuery(String method) {
    for (String prefix : QUERIES) {
      if (method.startsWith(prefix)) {
        return !method.startsWith("getAnd")
            && !method.startsWith("compareAnd")
            && !method.equals("submit");
      }
    }
    return false;
  }
}
