package io.github.pafl.agent.internal.journal;

import static java.util.Objects.requireNonNull;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Classes that take the place of the project's in a warm JVM. They may hold several mutants. */
public final class ReplacedCode {
  /** For the code as it is, in classes that hold mutants. */
  public static final int NO_MUTANT = 0;

  /** By their internal names. */
  public final Map<String, byte[]> classes;

  /** The one that is switched on. */
  public final int mutant;

  public ReplacedCode(Map<String, byte[]> classes, int mutant) {
    this.classes = classes;
    this.mutant = mutant;
  }

  public ReplacedCode with(int other) {
    return new ReplacedCode(classes, other);
  }

  /** Whether both come from one compilation. */
  @SuppressWarnings("ReferenceEquality")
  public boolean sharesClassesWith(@Nullable ReplacedCode other) {
    return other != null && classes == other.classes;
  }

  static ReplacedCode read(DataInputStream in, @Nullable ReplacedCode latest) throws IOException {
    int mutant = in.readInt();
    if (in.readBoolean()) {
      return requireNonNull(latest).with(mutant);
    }
    Map<String, byte[]> classes = new HashMap<>();
    for (int left = Wire.readLength(in); left > 0; left--) {
      String name = Wire.readText(in);
      byte[] bytes = new byte[Wire.readLength(in)];
      in.readFully(bytes);
      classes.put(name, bytes);
    }
    return new ReplacedCode(classes, mutant);
  }

  /** Leaves out the classes if they are those that the reader got last. */
  void write(DataOutputStream out, @Nullable ReplacedCode latest) throws IOException {
    out.writeInt(mutant);
    out.writeBoolean(sharesClassesWith(latest));
    if (!sharesClassesWith(latest)) {
      out.writeInt(classes.size());
      for (Map.Entry<String, byte[]> each : classes.entrySet()) {
        Wire.writeText(out, each.getKey());
        out.writeInt(each.getValue().length);
        out.write(each.getValue());
      }
    }
  }
}
