package io.github.pafl.agent.internal.instrument;

import java.util.Arrays;
import java.util.List;

/**
 * The names of one root's classes, each as a 64-bit hash. A look-up touches only an array, so it
 * can run on a test's thread without the test's mocks seeing it.
 */
final class ClassIndex {
  static final int ABSENT = -1;

  /** Ascending. */
  final long[] keys;

  ClassIndex(long[] keys) {
    this.keys = keys;
  }

  static ClassIndex of(List<String> classNames) {
    // No stream: each test JVM comes by here as it starts.
    long[] keys = new long[classNames.size()];
    for (int i = 0; i < keys.length; i++) {
      keys[i] = keyOf(classNames.get(i));
    }
    Arrays.sort(keys);
    return new ClassIndex(keys);
  }

  /** FNV-1a. Among a million names, the chance that any two collide is 1 in 30 million. */
  static long keyOf(String className) {
    long hash = 0xCBF29CE484222325L;
    for (int i = 0; i < className.length(); i++) {
      hash = (hash ^ className.charAt(i)) * 0x100000001B3L;
    }
    return hash;
  }

  int positionOf(long key) {
    int low = 0;
    int high = keys.length - 1;
    while (low <= high) {
      int middle = (low + high) >>> 1;
      if (keys[middle] == key) {
        return middle;
      } else if (keys[middle] < key) {
        low = middle + 1;
      } else {
        high = middle - 1;
      }
    }
    return ABSENT;
  }
}
