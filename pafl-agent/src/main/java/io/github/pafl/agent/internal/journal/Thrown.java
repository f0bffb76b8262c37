package io.github.pafl.agent.internal.journal;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.util.Collections;
import java.util.List;

/** What a failing test threw. */
public final class Thrown {
  public static final Thrown NOTHING = new Thrown("", Collections.emptyList());

  /** The types and the frames of the exception and its causes, without their messages. */
  public final String trace;

  /** The message of the exception, then those of its causes. A long one ends in three dots. */
  public final List<String> messages;

  public Thrown(String trace, List<String> messages) {
    this.trace = trace;
    this.messages = messages;
  }

  static Thrown read(DataInputStream in) throws IOException {
    return new Thrown(Wire.readText(in), Wire.readList(in));
  }

  void write(DataOutputStream out) throws IOException {
    Wire.writeText(out, trace);
    Wire.writeList(out, messages);
  }
}
