package io.github.pafl.engine.internal.recording.attribution;

import io.github.pafl.agent.internal.journal.Probe;
import io.github.pafl.agent.internal.journal.ProbeTable;
import io.github.pafl.engine.internal.method.spectrum.IndexSet;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Code that ran once on behalf of a class, such as its static initializer. It counts for every test
 * that uses the class, not only for the one that happened to come first.
 */
final class SharedCode {
  private static final Pattern UNINITIALIZED =
      Pattern.compile("NoClassDefFoundError: Could not initialize class (\\S+)");

  private final List<ProbeTable> tables = new ArrayList<>();
  private final List<ProbeTable> tableOfProbe = new ArrayList<>();
  private final Map<String, ProbeTable> tableOfName = new HashMap<>();
  private final Map<Integer, Map<String, Hits>> hitsByOwner = new HashMap<>();
  private final IndexSet.Builder scratch = new IndexSet.Builder();
  private Map<Hits, Hits> completed = new HashMap<>();

  void declare(ProbeTable table) throws IOException {
    if (table.firstProbe != tableOfProbe.size() || table.probes.isEmpty()) {
      throw new IOException("its classes are out of order");
    }
    tables.add(table);
    tableOfName.put(table.name, table);
    tableOfProbe.addAll(Collections.nCopies(table.probes.size(), table));
  }

  List<ProbeTable> tables() {
    return tables;
  }

  boolean isDeclared(int probe) {
    return probe >= 0 && probe < tableOfProbe.size();
  }

  /** Whether the class of the first probe directly extends that of the second. */
  boolean isSubclass(int probe, int other) {
    return isDeclared(probe)
        && isDeclared(other)
        && tableOfProbe.get(probe).supertypes.contains(tableOfProbe.get(other).name);
  }

  /** Adds to what a class's method ran before. */
  void add(int owner, String method, Hits hits) {
    Hits before = hitsByOwner.getOrDefault(owner, Map.of()).getOrDefault(method, Hits.NONE);
    replace(owner, method, before.plus(hits));
  }

  void replace(int owner, String method, Hits hits) {
    Hits before = hitsByOwner.computeIfAbsent(owner, o -> new HashMap<>()).put(method, hits);
    if (!hits.equals(before)) {
      completed = new HashMap<>();
    }
  }

  /** The use of a class that a failure names because its initializer had thrown before. */
  Hits usesIn(String trace) {
    Matcher matcher = UNINITIALIZED.matcher(trace);
    return matcher.find() ? useOf(matcher.group(1)) : Hits.NONE;
  }

  Hits useOf(String className) {
    ProbeTable table = tableOfName.get(className.replace('.', '/'));
    return table == null ? Hits.NONE : new Hits(IndexSet.of(table.firstProbe), false);
  }

  /** Adds the first probe and the shared code of each class that is used, directly or not. */
  Hits complete(Hits own) {
    return completed.computeIfAbsent(own, this::close);
  }

  private Hits close(Hits own) {
    Deque<ProbeTable> used = new ArrayDeque<>();
    Set<ProbeTable> seen = Collections.newSetFromMap(new IdentityHashMap<>());
    boolean mixed = own.mixed();
    include(own, used);
    while (!used.isEmpty()) {
      ProbeTable table = used.pop();
      if (seen.add(table)) {
        scratch.add(table.firstProbe);
        table.supertypes.forEach(supertype -> use(supertype, used));
        for (Hits shared : hitsByOwner.getOrDefault(table.firstProbe, Map.of()).values()) {
          mixed |= shared.mixed();
          include(shared, used);
        }
      }
    }
    return new Hits(scratch.build(), mixed);
  }

  private void include(Hits hits, Deque<ProbeTable> used) {
    hits.probes()
        .forEach(
            number -> {
              if (scratch.add(number)) {
                ProbeTable table = tableOfProbe.get(number);
                if (used.peek() != table) {
                  used.push(table);
                }
                Probe probe = table.probes.get(number - table.firstProbe);
                if (!probe.isLine()) {
                  use(probe.target, used);
                }
              }
            });
  }

  private void use(String className, Deque<ProbeTable> used) {
    ProbeTable table = tableOfName.get(className);
    if (table != null) {
      used.push(table);
    }
  }
}
