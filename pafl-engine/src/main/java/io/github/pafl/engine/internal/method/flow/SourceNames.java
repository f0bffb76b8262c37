package io.github.pafl.engine.internal.method.flow;

import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A class and a method as their source has them. Weavers and the compilers of Kotlin, Scala and
 * Groovy move code into methods and classes whose names hold those of the place where it was
 * written.
 */
public record SourceNames(String className, String method) {
  private static final Pattern MOVED = Pattern.compile("(_aroundBody\\d|\\$original\\$).*");

  /**
   * What follows the name of the class that a closure, a lambda or an object without a name stands
   * in.
   */
  private static final Pattern CLOSURE =
      Pattern.compile(
          "\\$(?:\\$anonfun\\$|\\$anon\\$|_)?(\\p{Ll}\\w*?|(?=[\\d$]))(?:_closure\\d+)?(?=[\\d$]*$|\\$).*");

  private static final Set<String> CLOSURE_METHODS =
      Set.of(
          "invoke",
          "invokeSuspend",
          "create",
          "doCall",
          "call",
          "apply",
          "applyOrElse",
          "isDefinedAt",
          "<init>");

  private static final Map<String, String> OPERATORS =
      Map.ofEntries(
          Map.entry("plus", "+"),
          Map.entry("minus", "-"),
          Map.entry("times", "*"),
          Map.entry("div", "/"),
          Map.entry("percent", "%"),
          Map.entry("eq", "="),
          Map.entry("less", "<"),
          Map.entry("greater", ">"),
          Map.entry("colon", ":"),
          Map.entry("bang", "!"),
          Map.entry("amp", "&"),
          Map.entry("bar", "|"));
  private static final Pattern OPERATOR =
      Pattern.compile("\\$(" + String.join("|", OPERATORS.keySet()) + ")(?!\\p{L})");

  /** Java's own lambdas and nested classes keep the names that its stack traces show. */
  public static SourceNames of(String className, String method, String fileName) {
    if (fileName.endsWith(".java")
        && !method.contains("_aroundBody")
        && !method.contains("$original$")) {
      return new SourceNames(className, method);
    }
    String own = MOVED.matcher(method).replaceFirst("");
    own = own.equals("init$") ? "<init>" : own;
    if (!fileName.matches(".*\\.(kts?|scala|groovy)")) {
      return new SourceNames(className, own);
    }
    Matcher closure = CLOSURE.matcher(className);
    if (!closure.find(Math.max(className.lastIndexOf('.'), className.lastIndexOf('/')) + 1)) {
      // Scala adds a dollar to the class of an object.
      return new SourceNames(className.replaceFirst("\\$$", ""), plain(own));
    }
    String around = closure.group(1).replaceFirst("^closure\\d*$", "");
    return new SourceNames(
        className.substring(0, closure.start()),
        !CLOSURE_METHODS.contains(own) ? plain(own) : around.isEmpty() ? "lambda" : around);
  }

  /**
   * Whether a method is the body of a lambda or a closure, which has the name of the method around
   * it.
   */
  public static boolean isLambda(String className, String method, String fileName) {
    return fileName.endsWith(".java")
        ? method.startsWith("lambda$")
        : method.matches("(.*\\$)?lambda[$-].*|\\$anonfun\\$.*")
            || (CLOSURE_METHODS.contains(method)
                && !of(className, method, fileName).method.equals(method));
  }

  private static String plain(String method) {
    String name =
        OPERATOR
            .matcher(
                method.replaceFirst("^\\$anonfun\\$|^\\w[\\w$]*\\$\\$(?=\\p{L})|^lambda\\$", ""))
            .replaceAll(found -> String.valueOf(OPERATORS.get(found.group(1))));
    // Kotlin adds a dash and a hash to a function that takes a value class.
    name = name.replaceFirst("(?<=.)\\$.*|(?<=\\w)-[\\w-]{7}$|-impl$", "");
    return name.startsWith("$spock_feature")
        ? "feature"
        : name.matches("new|\\$init|_init_|\\$spock_init.*") ? "<init>" : name;
  }

  /** The method, or for a lambda of Java's the one around it. */
  public String enclosingMethod() {
    return method.startsWith("lambda$") ? method.split("\\$", -1)[1] : method;
  }

  /** {@code Fare.Zone}. */
  public String simpleClassName() {
    return className
        .substring(Math.max(className.lastIndexOf('.'), className.lastIndexOf('/')) + 1)
        .replace('$', '.');
  }
}
