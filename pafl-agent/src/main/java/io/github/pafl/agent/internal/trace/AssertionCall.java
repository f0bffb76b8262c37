package io.github.pafl.agent.internal.trace;

import java.util.Arrays;
import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What a call of a test library's static assertion compares, going by its name and its types. */
final class AssertionCall {
  static final int NO_INPUT = -1;

  private static final Set<String> EQUALITIES =
      new HashSet<>(
          Arrays.asList(
              "assertEquals",
              "assertArrayEquals",
              "assertIterableEquals",
              "assertSame",
              "assertContentEquals",
              "assertEqualsDeep"));

  /** Each has one value that passes. */
  private static final Set<String> CONSTANTS =
      new HashSet<>(Arrays.asList("assertTrue", "assertFalse", "assertNull"));

  private static final Set<String> OTHER_PAIRS =
      new HashSet<>(
          Arrays.asList(
              "assertNotEquals",
              "assertNotSame",
              "assertLinesMatch",
              "assertEqualsNoOrder",
              "assertInstanceOf"));

  /** The index of the input that the library takes for the actual value. */
  final int actual;

  final int expected;

  /** Whether only one value passes. */
  final boolean pins;

  /** Whether it looks at the reference alone. */
  final boolean shallow;

  private AssertionCall(int actual, int expected, boolean pins, boolean shallow) {
    this.actual = actual;
    this.expected = expected;
    this.pins = pins;
    this.shallow = shallow;
  }

  /** Null if it is none that is known. */
  static @Nullable AssertionCall of(Call call) {
    String name = call.name.replace("$default", "");
    int first = call.hasReceiver ? 1 : 0;
    int last = call.inputs.length - 1;
    boolean shallow = name.endsWith("Same") || name.endsWith("Null") || name.endsWith("InstanceOf");
    if ((name.equals("assertThat") || name.equals("checkThat")) && call.argumentCount() >= 2) {
      Shadow matcher = call.inputs[last].shadow();
      return matcher == null
          ? new AssertionCall(last, NO_INPUT, true, true)
          : new AssertionCall(last - 1, last, matcher.pins, false);
    }
    boolean pair = EQUALITIES.contains(name) || OTHER_PAIRS.contains(name);
    int values = pair ? 2 : 1;
    if ((!pair && !CONSTANTS.contains(name) && !name.equals("assertNotNull"))
        || call.argumentCount() < values) {
      return null;
    }
    boolean messageLast =
        call.owner.startsWith("org/junit/jupiter/")
            || call.owner.startsWith("kotlin/")
            || isTestNg(call);
    if (!messageLast
        && call.argumentCount() > values
        && call.typeOf(first).equals("Ljava/lang/String;")) {
      first++;
    }
    if (!pair) {
      return new AssertionCall(first, NO_INPUT, CONSTANTS.contains(name), true);
    }
    boolean tolerant =
        first + 2 <= last
            && "FD".indexOf(call.inputs[first + 2].type) >= 0
            && call.inputs[first + 2].bits != 0;
    boolean pins = EQUALITIES.contains(name) && !tolerant;
    return isTestNg(call)
        ? new AssertionCall(first, first + 1, pins, shallow)
        : new AssertionCall(first + 1, first, pins, shallow);
  }

  private static boolean isTestNg(Call call) {
    return call.owner.startsWith("org/testng/") && !call.owner.endsWith("JUnit");
  }
}
