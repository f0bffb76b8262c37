package io.github.pafl.agent.internal.bytecode;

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
