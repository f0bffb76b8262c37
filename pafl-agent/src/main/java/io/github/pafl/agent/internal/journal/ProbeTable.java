package io.github.pafl.agent.internal.journal;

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
}
