package io.github.pafl.agent.internal.instrument;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.util.Collection;
import java.util.Collections;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Pattern;
import org.jacoco.core.analysis.Analyzer;
import org.jacoco.core.analysis.IClassCoverage;
import org.jacoco.core.analysis.IMethodCoverage;
import org.jacoco.core.data.ExecutionDataStore;
import org.objectweb.asm.Opcodes;

/**
 * The lines of a class that a person wrote. JaCoCo's filters rule out what compilers and Lombok
 * generate, such as bridge methods, {@code values()} and the closing of resources.
 */
final class CodeLines {
  /** For a class that is not ranked. */
  static final CodeLines NONE = new CodeLines(false);

  private static final Pattern COMPILERS_OWN =
      Pattern.compile("(access\\$|lambda\\$|[$<]).*|.*\\$default");
  private static final CodeLines ALL = new CodeLines(true);

  /** By name and descriptor. */
  private final SortedMap<String, Set<Integer>> methods = new TreeMap<>();

  private final boolean all;

  private CodeLines(boolean all) {
    this.all = all;
  }

  static CodeLines of(byte[] classFile, String name) {
    CodeLines lines = new CodeLines(false);
    try {
      new Analyzer(new ExecutionDataStore(), lines::add).analyzeClass(classFile, name);
      return lines;
    } catch (IOException e) {
      // JaCoCo refuses a class that its own offline mode has instrumented.
      return ALL;
    }
  }

  private void add(IClassCoverage coverage) {
    for (IMethodCoverage method : coverage.getMethods()) {
      Set<Integer> lines =
          methods.computeIfAbsent(method.getName() + method.getDesc(), name -> new TreeSet<>());
      for (int line = Math.max(1, method.getFirstLine()); line <= method.getLastLine(); line++) {
        if (method.getLine(line).getInstructionCounter().getTotalCount() > 0) {
          lines.add(line);
        }
      }
    }
  }

  /**
   * Whether a method is one to which a weaver has moved a person's lines. JaCoCo rules those out
   * too.
   */
  boolean holdsMovedLines(int access, String method) {
    return (access & (Opcodes.ACC_SYNTHETIC | Opcodes.ACC_BRIDGE)) == Opcodes.ACC_SYNTHETIC
        && hasCode()
        && named(method).isEmpty()
        && !COMPILERS_OWN.matcher(method).matches();
  }

  /** Whether the method, given by name and descriptor, is known to have such a line. */
  boolean hasLines(String method) {
    return !methods.getOrDefault(method, Collections.emptySet()).isEmpty();
  }

  /** By the method's name alone, since relocation changes descriptors. */
  boolean contains(String name, int line) {
    for (Set<Integer> lines : named(name)) {
      if (lines.contains(line)) {
        return true;
      }
    }
    return all;
  }

  boolean hasCode() {
    return !methods.isEmpty();
  }

  byte[] toBytes() throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    DataOutputStream out = new DataOutputStream(bytes);
    out.writeBoolean(all);
    out.writeInt(methods.size());
    for (Map.Entry<String, Set<Integer>> method : methods.entrySet()) {
      out.writeUTF(method.getKey());
      out.writeInt(method.getValue().size());
      for (int line : method.getValue()) {
        out.writeShort(line);
      }
    }
    return bytes.toByteArray();
  }

  static CodeLines fromBytes(byte[] bytes) throws IOException {
    DataInputStream in = new DataInputStream(new ByteArrayInputStream(bytes));
    CodeLines code = new CodeLines(in.readBoolean());
    for (int methods = in.readInt(); methods > 0; methods--) {
      Set<Integer> lines = new TreeSet<>();
      code.methods.put(in.readUTF(), lines);
      for (int left = in.readInt(); left > 0; left--) {
        lines.add(in.readUnsignedShort());
      }
    }
    return code;
  }

  private Collection<Set<Integer>> named(String name) {
    return methods.subMap(name + '(', name + ')').values();
  }
}
