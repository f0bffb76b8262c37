package io.github.pafl.agent.internal.journal;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.util.List;
import java.util.Map;

/** Tests of one class to run again. They are reported as one test set, named for the class. */
public final class Selection {
  public final String className;

  /** Each made by {@link #key}. */
  public final List<String> methods;

  /**
   * The class's methods that may run if these need them: to reach a failing set-up, or as the tests
   * that one depends on. Empty if the class failed before any was reported.
   */
  public final List<String> permitted;

  /** Whether one of the methods may stand for a failure of the class's set-up or tear-down. */
  public final boolean failed;

  /** For tests that may be no methods: the unique id of each, with its name in the build. */
  public final Map<String, String> namesById;

  public Selection(
      String className,
      List<String> methods,
      List<String> permitted,
      boolean failed,
      Map<String, String> namesById) {
    this.namesById = namesById;
    this.className = className;
    this.methods = methods;
    this.permitted = permitted;
    this.failed = failed;
  }

  /**
   * Names a test.
   *
   * @param className its own class, which may be nested in the selection's, or "" if that is
   *     unknown
   */
  public static String key(String className, String method) {
    return className + "#" + method;
  }

  /** The method in a test's name, without the parameters and the index that frameworks append. */
  public static String methodOf(String testName) {
    int end = 0;
    while (end < testName.length() && "([{".indexOf(testName.charAt(end)) < 0) {
      end++;
    }
    return testName.substring(0, end).trim();
  }

  static Selection read(DataInputStream in) throws IOException {
    return new Selection(
        Wire.readText(in),
        Wire.readList(in),
        Wire.readList(in),
        in.readBoolean(),
        Wire.readMap(in));
  }

  void write(DataOutputStream out) throws IOException {
    Wire.writeText(out, className);
    Wire.writeList(out, methods);
    Wire.writeList(out, permitted);
    out.writeBoolean(failed);
    Wire.writeMap(out, namesById);
  }
}
