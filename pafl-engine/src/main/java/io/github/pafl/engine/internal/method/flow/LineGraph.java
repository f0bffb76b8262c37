package io.github.pafl.engine.internal.method.flow;

import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Which lines depend on which. Numbers past the blocks stand for a part of one, or for what lies
 * between two. A slice goes on only from the parts that it reached, or else a line that makes a
 * call would lead from the call's result back into its arguments.
 */
public final class LineGraph implements Dependences {
  private final SortedMap<Integer, SortedSet<Integer>> sources;
  private final Map<Integer, SortedSet<Integer>> users = new HashMap<>();

  private final Map<Integer, Integer> blockOfPart;
  private final SortedMap<Integer, SortedSet<Integer>> parts = new TreeMap<>();

  private LineGraph(
      SortedMap<Integer, SortedSet<Integer>> sources, Map<Integer, Integer> blockOfPart) {
    this.sources = sources;
    this.blockOfPart = blockOfPart;
    blockOfPart.forEach(
        (part, block) -> parts.computeIfAbsent(block, b -> new TreeSet<>()).add(part));
    sources.forEach(
        (user, own) ->
            own.forEach(source -> users.computeIfAbsent(source, s -> new TreeSet<>()).add(user)));
  }

  /** For each line, those that it depends on directly. */
  public SortedMap<Integer, SortedSet<Integer>> edges() {
    return sources;
  }

  /** For each block that has parts, their numbers. */
  public SortedMap<Integer, SortedSet<Integer>> parts() {
    return parts;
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
    return withParts(block).stream()
        .flatMap(
            part ->
                Stream.of(sources, users)
                    .flatMap(
                        edges -> edges.getOrDefault(part, Collections.emptySortedSet()).stream()))
        .map(other -> blockOfPart.getOrDefault(other, other))
        .collect(Collectors.toSet());
  }

  private List<Integer> withParts(int block) {
    return Stream.concat(
            Stream.of(block), parts.getOrDefault(block, Collections.emptySortedSet()).stream())
        .toList();
  }

  private BitSet closure(int start, Map<Integer, SortedSet<Integer>> edges) {
    BitSet reached = new BitSet();
    Deque<Integer> waiting = new ArrayDeque<>(withParts(start));
    waiting.forEach(reached::set);
    while (!waiting.isEmpty()) {
      for (int next : edges.getOrDefault(waiting.pop(), Collections.emptySortedSet())) {
        if (!reached.get(next)) {
          reached.set(next);
          waiting.push(next);
        }
      }
    }
    BitSet blocks = new BitSet();
    reached.stream().forEach(part -> blocks.set(blockOfPart.getOrDefault(part, part)));
    return blocks;
  }

  /** Collects the edges. */
  public static final class Builder {
    private final SortedMap<Integer, SortedSet<Integer>> sources = new TreeMap<>();
    private final Map<Object, Integer> junctions = new HashMap<>();
    private final Map<Integer, Integer> blockOfPart = new HashMap<>();
    private final int blockCount;

    public Builder(int blockCount) {
      this.blockCount = blockCount;
    }

    /** A number for a field, a line of a test or anything else that is no block. */
    public int junction(Object name) {
      return junctions.computeIfAbsent(name, key -> blockCount + junctions.size());
    }

    /** A number for one of the things that a block does. */
    public int part(Object name, int block) {
      int part = junction(name);
      blockOfPart.put(part, block);
      return part;
    }

    public Builder add(int user, int source) {
      if (user != source) {
        sources.computeIfAbsent(user, key -> new TreeSet<>()).add(source);
      }
      return this;
    }

    public LineGraph build() {
      return new LineGraph(sources, blockOfPart);
    }
  }
}
