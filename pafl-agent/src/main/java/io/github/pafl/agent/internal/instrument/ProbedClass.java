package io.github.pafl.agent.internal.instrument;

import io.github.pafl.agent.internal.instrument.ProjectClasses.Role;
import io.github.pafl.agent.internal.journal.ProbeTable;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import org.objectweb.asm.ClassReader;

/**
 * An instrumented class that any JVM can use, whichever numbers it has free.
 *
 * <p>Each probe's number is an integer in the constant pool. Until it is placed, that is a
 * placeholder, which the class's own code does not use.
 */
final class ProbedClass {
  private static final int CONSTANT_INTEGER = 3;
  private static final int POOL_SIZE = 1 << 16;
  private static final int FIRST_PLACEHOLDER = 0x5A000000;

  /** The methods, by name and descriptor, that are too large to take probes. */
  final List<String> tooLarge;

  final Set<ClassPack.Need> needs;

  private final byte[] classFile;
  private final int[] placeholderOffsets;
  private final ProbeTable table;
  private final Map<String, Role> roles;

  private ProbedClass(
      byte[] classFile,
      int[] placeholderOffsets,
      ProbeTable table,
      Map<String, Role> roles,
      List<String> tooLarge,
      Set<ClassPack.Need> needs) {
    this.classFile = classFile;
    this.placeholderOffsets = placeholderOffsets;
    this.table = table;
    this.roles = roles;
    this.tooLarge = tooLarge;
    this.needs = needs;
  }

  /**
   * Takes a class whose probes are numbered from {@link #firstPlaceholder}.
   *
   * @param roles those of the classes that had a say in which probes it got
   */
  static ProbedClass of(
      byte[] classFile,
      ProbeTable table,
      Map<String, Role> roles,
      List<String> tooLarge,
      Set<ClassPack.Need> needs) {
    return new ProbedClass(
        classFile,
        offsetsOf(new ClassReader(classFile), table.firstProbe),
        table,
        roles,
        tooLarge,
        needs);
  }

  /** The start of a range of integers that the class has no constant in. */
  static int firstPlaceholder(ClassReader uninstrumented) {
    int first = FIRST_PLACEHOLDER;
    while (offsetsOf(uninstrumented, first).length > 0) {
      first += POOL_SIZE;
    }
    return first;
  }

  /**
   * Whether the class would get the same probes now: settings and other classes may have changed.
   */
  boolean suits(ProjectClasses project) {
    for (Map.Entry<String, Role> role : roles.entrySet()) {
      if (project.roleOf(role.getKey()) != role.getValue()) {
        return false;
      }
    }
    return true;
  }

  ProbeTable tableAt(int firstProbe, int root) {
    return new ProbeTable(
        table.name,
        root,
        table.checksum,
        table.source,
        table.lacksLineNumbers,
        table.supertypes,
        firstProbe,
        table.probes);
  }

  byte[] classFileAt(int firstProbe) {
    ByteBuffer placed = ByteBuffer.wrap(classFile.clone());
    for (int offset : placeholderOffsets) {
      placed.putInt(offset, placed.getInt(offset) - table.firstProbe + firstProbe);
    }
    return placed.array();
  }

  byte[] toBytes() throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream(2 * classFile.length);
    DataOutputStream out = new DataOutputStream(bytes);
    out.writeInt(classFile.length);
    out.write(classFile);
    out.writeInt(placeholderOffsets.length);
    for (int offset : placeholderOffsets) {
      out.writeInt(offset);
    }
    table.write(out);
    out.writeInt(roles.size());
    for (Map.Entry<String, Role> role : roles.entrySet()) {
      out.writeUTF(role.getKey());
      out.write(role.getValue().ordinal());
    }
    out.writeInt(tooLarge.size());
    for (String method : tooLarge) {
      out.writeUTF(method);
    }
    for (ClassPack.Need need : ClassPack.Need.values()) {
      out.writeBoolean(needs.contains(need));
    }
    return bytes.toByteArray();
  }

  static ProbedClass fromBytes(byte[] bytes) throws IOException {
    DataInputStream in = new DataInputStream(new ByteArrayInputStream(bytes));
    byte[] classFile = new byte[in.readInt()];
    in.readFully(classFile);
    int[] offsets = new int[in.readInt()];
    for (int i = 0; i < offsets.length; i++) {
      offsets[i] = in.readInt();
    }
    ProbeTable table = ProbeTable.read(in);
    Map<String, Role> roles = new TreeMap<>();
    for (int left = in.readInt(); left > 0; left--) {
      roles.put(in.readUTF(), Role.values()[in.read()]);
    }
    List<String> tooLarge = new ArrayList<>();
    for (int left = in.readInt(); left > 0; left--) {
      tooLarge.add(in.readUTF());
    }
    Set<ClassPack.Need> needs = new TreeSet<>();
    for (ClassPack.Need need : ClassPack.Need.values()) {
      if (in.readBoolean()) {
        needs.add(need);
      }
    }
    return new ProbedClass(classFile, offsets, table, roles, tooLarge, needs);
  }

  /** Where the constant pool has integers of the range. */
  private static int[] offsetsOf(ClassReader reader, int first) {
    int[] offsets = new int[reader.getItemCount()];
    int count = 0;
    for (int item = 1; item < offsets.length; item++) {
      int offset = reader.getItem(item);
      if (offset > 0
          && reader.readByte(offset - 1) == CONSTANT_INTEGER
          && (reader.readInt(offset) & -POOL_SIZE) == first) {
        offsets[count++] = offset;
      }
    }
    return Arrays.copyOf(offsets, count);
  }
}
