package io.github.pafl.engine.internal.method.slice;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;

/**
 * Pairs the nodes of two runs of one test, call by call. It goes by names and not by lines, since
 * the two may have run different versions of the code.
 */
public final class Alignment {
  /** So far ahead it looks for the place at which two calls agree again. */
  private static final int WINDOW = 256;

  /** After so many comparisons, calls that have parted stay apart. */
  private static final long MAX_WORK = 20_000_000;

  /** One run as a list, for each call, of its own nodes and the calls that it makes. */
  private static final class Side {
    final CallTree tree;
    final IntFunction<String> keys;
    final List<Item> roots = new ArrayList<>();
    final Map<CallTree.Call, Item> items = new HashMap<>();
    final int[] partners;

    Side(FailingRun run, IntFunction<String> keys) {
      this.keys = keys;
      tree = new CallTree(run);
      partners = new int[run.criterion() + 1 - tree.first()];
      Arrays.fill(partners, DependenceGraph.NONE);
      for (int node = tree.first(); node <= run.criterion(); node++) {
        CallTree.Call call = tree.callOf(node);
        if (call != null) {
          itemOf(call).parts.add(new Item(keys.apply(node), node, List.of()));
        }
      }
    }

    private Item itemOf(CallTree.Call innermost) {
      Deque<CallTree.Call> unknown = new ArrayDeque<>();
      for (CallTree.Call call = innermost;
          call != null && !items.containsKey(call);
          call = call.parent) {
        unknown.push(call);
      }
      for (CallTree.Call call : unknown) {
        Item item =
            new Item(
                call.entry < 0 ? "" : keys.apply(call.entry),
                DependenceGraph.NONE,
                new ArrayList<>());
        items.put(call, item);
        (call.parent == null ? roots : requireNonNull(items.get(call.parent)).parts).add(item);
      }
      return requireNonNull(items.get(innermost));
    }

    int partnerOf(int node) {
      int index = node - tree.first();
      return index < 0 || index >= partners.length ? DependenceGraph.NONE : partners[index];
    }
  }

  /** A node, or else a call with its parts. */
  private record Item(String key, int node, List<Item> parts) {}

  private record Pair(List<Item> failing, List<Item> passing) {}

  private final Side failing;
  private final Side passing;
  private long work;

  /**
   * Aligns two runs. Each function names a node so that its like in the other run has the same
   * name.
   */
  public Alignment(
      FailingRun failingRun,
      IntFunction<String> failingKeys,
      FailingRun passingRun,
      IntFunction<String> passingKeys) {
    failing = new Side(failingRun, failingKeys);
    passing = new Side(passingRun, passingKeys);
    Deque<Pair> open = new ArrayDeque<>(List.of(new Pair(failing.roots, passing.roots)));
    while (!open.isEmpty()) {
      align(open.remove(), open);
    }
  }

  /** The node of the passing run that stands where this one of the failing run does, or none. */
  public int inPassing(int node) {
    return failing.partnerOf(node);
  }

  public int inFailing(int node) {
    return passing.partnerOf(node);
  }

  private void align(Pair pair, Deque<Pair> open) {
    for (int i = 0, j = 0; i < pair.failing.size() && j < pair.passing.size(); i++, j++) {
      if (!agree(pair, i, j)) {
        int[] skipped = nextAgreement(pair, i, j);
        if (skipped.length == 0) {
          return;
        }
        i += skipped[0];
        j += skipped[1];
      }
      Item one = pair.failing.get(i);
      Item other = pair.passing.get(j);
      if (one.node == DependenceGraph.NONE || other.node == DependenceGraph.NONE) {
        open.add(new Pair(one.parts, other.parts));
      } else {
        failing.partners[one.node - failing.tree.first()] = other.node;
        passing.partners[other.node - passing.tree.first()] = one.node;
      }
    }
  }

  /**
   * How many items to skip on each side, or nothing if they never agree again. Two that agree in a
   * row go before one, which may be a namesake.
   */
  private int[] nextAgreement(Pair pair, int i, int j) {
    int[] single = {};
    int left = pair.failing.size() - i + pair.passing.size() - j;
    for (int distance = 1; distance < Math.min(WINDOW, left) && work < MAX_WORK; distance++) {
      work += distance;
      for (int a = 0, b = distance; b >= 0; a++, b--) {
        if (agree(pair, i + a, j + b)) {
          if (agree(pair, i + a + 1, j + b + 1)) {
            return single.length > 0 && single[0] < a && single[1] < b ? single : new int[] {a, b};
          }
          single = single.length == 0 ? new int[] {a, b} : single;
        }
      }
    }
    return single;
  }

  private static boolean agree(Pair pair, int i, int j) {
    return i < pair.failing.size()
        && j < pair.passing.size()
        && pair.failing.get(i).key.equals(pair.passing.get(j).key);
  }
}
