package io.github.pafl.agent.internal.journal;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** What the probes of one class stand for. They are numbered consecutively. */
public final class ProbeTable {
  /** The root of a table that stands for something other than a class of the project. */
  public static final int NO_ROOT = -1;

  /** The class's name in the JVM's form, such as {@code shop/Fare$Zone}. */
  public final String name;

  /** The index of its root in the {@link AgentSettings}. */
  public final int root;

  /** JaCoCo's id of the class file. */
  public final long checksum;

  /** Its source file by package and name, such as {@code shop/Fare.java}. */
  public final String source;

  /** True for main code that could be ranked but was compiled without line numbers. */
  public final boolean lacksLineNumbers;

  public final List<String> supertypes;
  public final int firstProbe;

  /** The first probe stands for the use of this class itself. */
  public final List<Probe> probes;

  public ProbeTable(
      String name,
      int root,
      long checksum,
      String source,
      boolean lacksLineNumbers,
      List<String> supertypes,
      int firstProbe,
      List<Probe> probes) {
    this.name = name;
    this.root = root;
    this.checksum = checksum;
    this.source = source;
    this.lacksLineNumbers = lacksLineNumbers;
    this.supertypes = supertypes;
    this.firstProbe = firstProbe;
    this.probes = probes;
  }

  public static ProbeTable read(DataInputStream in) throws IOException {
    String name = Wire.readText(in);
    int root = in.readInt();
    long checksum = in.readLong();
    String source = Wire.readText(in);
    boolean lacksLineNumbers = in.readBoolean();
    List<String> supertypes = Wire.readList(in);
    int firstProbe = in.readInt();
    List<Probe> probes = new ArrayList<>();
    Probe last = Probe.use("");
    for (int left = Wire.readLength(in); left > 0; left--) {
      int line = in.readInt();
      last =
          in.readBoolean()
              ? new Probe(last.target, line, last.method, last.descriptor)
              : new Probe(Wire.readText(in), line, Wire.readText(in), Wire.readText(in));
      probes.add(last);
    }
    return new ProbeTable(
        name, root, checksum, source, lacksLineNumbers, supertypes, firstProbe, probes);
  }

  /** The lines of one method name it once. */
  public void write(DataOutputStream out) throws IOException {
    Wire.writeText(out, name);
    out.writeInt(root);
    out.writeLong(checksum);
    Wire.writeText(out, source);
    out.writeBoolean(lacksLineNumbers);
    Wire.writeList(out, supertypes);
    out.writeInt(firstProbe);
    out.writeInt(probes.size());
    Probe last = Probe.use("");
    for (Probe probe : probes) {
      boolean sameMethod =
          probe.target.equals(last.target)
              && probe.method.equals(last.method)
              && probe.descriptor.equals(last.descriptor);
      out.writeInt(probe.line);
      out.writeBoolean(sameMethod);
      if (!sameMethod) {
        Wire.writeText(out, probe.target);
        Wire.writeText(out, probe.method);
        Wire.writeText(out, probe.descriptor);
      }
      last = probe;
    }
  }
}
