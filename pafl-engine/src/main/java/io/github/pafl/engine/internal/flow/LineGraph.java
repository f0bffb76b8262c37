package io.github.pafl.engine.internal.flow;

import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;

/** Which lines depend on which. Numbers past the blocks stand for what lies between two of them. */
public final class LineGraph implements Dependences {
  private final SortedMap<Integer, SortedSet<Integer>> sources;
  private final Map<Integer, SortedSet<Integer>> users = new HashMap<>();

  private LineGraph(SortedMap<Integer, SortedSet<Integer>> sources) {
    this.sources = sources;
    sources.forEach(
        (user, own) ->
            own.forEach(source -> users.computeIfAbsent(source, s -> new TreeSet<>()).add(user)));
  }

  /** For each line, those that it depends on directly. */
  public SortedMap<Integer, SortedSet<Integer>> edges() {
    return sources;
  }

  @Override
  public BitSet backwardSlice(int block) {
    return closure(block, sources);
  }

  @Override
  public BitSet forwardSlice(int block) {
    return closure(block, users);
  }

  @Override
  public Set<Integer> neighbours(int block) {
    Set<Integer> both = new HashSet<>(sources.getOrDefault(block, Collections.emptySortedSet()));
    both.addAll(users.getOrDefault(block, Collections.emptySortedSet()));
    return both;
  }

  private static BitSet closure(int start, Map<Integer, SortedSet<Integer>> edges) {
    BitSet reached = new BitSet();
    reached.set(start);
    Deque<Integer> waiting = new ArrayDeque<>(List.of(start));
    while (!waiting.isEmpty()) {
      for (int next : edges.getOrDefault(waiting.pop(), Collections.emptySortedSet())) {
        if (!reached.get(next)) {
          reached.set(next);
          waiting.push(next);
        }
      }
    }
    return reached;
  }

  /** Collects the edges. */
  public static final class Builder {
    private final SortedMap<Integer, SortedSet<Integer>> sources = new TreeMap<>();
    private final Map<Object, Integer> junctions = new HashMap<>();
    private final int blockCount;

    public Builder(int blockCount) {
      this.blockCount = blockCount;
    }

    /** A number for a field, a line of a test or anything else that is no block. */
    public int junction(Object name) {
      return junctions.computeIfAbsent(name, key -> blockCount + junctions.size());
    }

    public Builder add(int user, int source) {
      if (user != source) {
        sources.computeIfAbsent(user, key -> new TreeSet<>()).add(source);
      }
      return this;
    }

    public LineGraph build() {
      return new LineGraph(sources);
    }
  }
}
