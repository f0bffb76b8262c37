package io.github.pafl.engine.internal.recording.trace;

import io.github.pafl.agent.internal.journal.Site;
import io.github.pafl.agent.internal.secrets.Secrets;
import io.github.pafl.engine.internal.method.slice.Alignment;
import io.github.pafl.engine.internal.method.slice.DualSlice;
import io.github.pafl.engine.internal.method.slice.FailingRun;
import java.util.HashMap;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.regex.Pattern;

/** A failing run beside a passing one of the same test. */
public final class AlignedRuns {
  /** What a value's text ends in if it is cut short. */
  private static final String CUT = "...";

  /** An object whose contents are not shown is only named, as in "a Trip". */
  private static final Pattern ONLY_NAMED = Pattern.compile("an? .*");

  /** The names of proxies and lambdas are numbered anew in each JVM. */
  private static final Pattern MADE_UP = Pattern.compile("\\$|Proxy\\d");

  private final LoadedTrace failing;
  private final LoadedTrace passing;
  private final Alignment alignment;

  public AlignedRuns(
      LoadedTrace failing, FailingRun failingRun, LoadedTrace passing, FailingRun passingRun) {
    this.failing = failing;
    this.passing = passing;
    alignment = new Alignment(failingRun, keysOf(failing), passingRun, keysOf(passing));
  }

  public Alignment alignment() {
    return alignment;
  }

  /** The value that a node of the failing run had in the passing one, or "". */
  public String passingValueOf(int node) {
    int partner = alignment.inPassing(node);
    return partner < 0 ? "" : passing.text(partner);
  }

  /** What the passing run had in place of a node's value, or "" unless the two differ. */
  public String differenceAt(int node) {
    int partner = alignment.inPassing(node);
    if (partner < 0 || compare(node, partner) != DualSlice.Likeness.DIFFERENT) {
      return "";
    } else if (passingThrewAt(node)) {
      return ("threw " + passing.text(partner)).strip();
    }
    return switch (failing.site(node).role) {
      case THROW -> "no exception";
      case BRANCH -> "the other way";
      default -> passing.text(partner);
    };
  }

  /** Whether the passing run threw where a node of the failing one stands. */
  public boolean passingThrewAt(int node) {
    int partner = alignment.inPassing(node);
    return partner >= 0 && passing.site(partner).role == Site.Role.THROW;
  }

  /** Each JVM scrambles its hashes in its own way, so values are compared by their texts. */
  public DualSlice.Likeness compare(int node, int partner) {
    Site site = failing.site(node);
    if ((site.role == Site.Role.THROW) != passingThrewAt(node)) {
      return DualSlice.Likeness.DIFFERENT;
    } else if (site.type == 'Z') {
      return likeness(failing.graph().value(node) == passing.graph().value(partner));
    }
    String text = failing.text(node);
    String other = passing.text(partner);
    if (site.role == Site.Role.THROW) {
      return likeness(text.equals(other));
    } else if (isHidden(text, failing.graph().hasPlainValue(node))
        || isHidden(other, passing.graph().hasPlainValue(partner))) {
      return DualSlice.Likeness.UNKNOWN;
    } else if (text.equals(other)) {
      return failing.graph().hasPlainValue(node) && !text.isEmpty() && !text.endsWith(CUT)
          ? DualSlice.Likeness.SAME
          : DualSlice.Likeness.UNKNOWN;
    }
    boolean plain = failing.graph().hasPlainValue(node) || passing.graph().hasPlainValue(partner);
    // A reference that is handed on shows all that its object holds, which may well not matter.
    boolean telling =
        plain
            || ((site.mapping != Site.Mapping.COPY || ONLY_NAMED.matcher(text).matches())
                && areShownAlike(text, other));
    return telling && !text.isEmpty() && !other.isEmpty()
        ? DualSlice.Likeness.DIFFERENT
        : DualSlice.Likeness.UNKNOWN;
  }

  /** A secret's origin stands in brackets in place of it, which no string or number starts with. */
  private static boolean isHidden(String text, boolean plain) {
    return (plain && text.startsWith("["))
        || text.contains("[from ")
        || text.contains(Secrets.UNKNOWN);
  }

  /** A trace names an object in place of listing it when it has listed many. */
  private static boolean areShownAlike(String one, String other) {
    boolean named = ONLY_NAMED.matcher(one).matches();
    return named == ONLY_NAMED.matcher(other).matches()
        && !(named && MADE_UP.matcher(one + other).find());
  }

  private static DualSlice.Likeness likeness(boolean same) {
    return same ? DualSlice.Likeness.SAME : DualSlice.Likeness.DIFFERENT;
  }

  private static IntFunction<String> keysOf(LoadedTrace trace) {
    Map<Site, String> keys = new HashMap<>();
    return node -> keys.computeIfAbsent(trace.site(node), AlignedRuns::keyOf);
  }

  /**
   * A call of a library has one name whether it returns or throws, and so has an assertion whether
   * it holds or not. An edit may number a class's lambdas anew.
   */
  private static String keyOf(Site site) {
    return switch (site.role) {
      case ENTER -> (site.code.className + "." + site.code.method).replaceAll("\\$\\d+", "\\$");
      case RETURN -> site.role.name();
      case ARGUMENT, BRANCH -> site.role + site.label;
      default -> "=" + site.label;
    };
  }
}
