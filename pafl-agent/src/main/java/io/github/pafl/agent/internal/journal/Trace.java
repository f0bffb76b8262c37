package io.github.pafl.agent.internal.journal;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.List;

/**
 * The dependence graph that a JVM kept of its tests. Nodes are numbered from 0 in the order of
 * their execution, and each depends only on earlier ones.
 */
public final class Trace {
  /** In place of a node. */
  public static final int NONE = -1;

  /** In place of a node that gave way when the trace reached its cap. */
  public static final int DROPPED = -2;

  /** Stands between the brief text of a value and the fuller one, where there are both. */
  public static final char IN_FULL = 0;

  public final List<TracedFailure> failures;
  public final List<Site> sites;

  /** For each node, the index of its site. */
  public final int[] site;

  /** For each node, the one that decided that it would run. */
  public final int[] control;

  /** For each node and one more, where its operands start. */
  public final int[] firstOperand;

  public final int[] operands;

  /**
   * For each node, its value's bits. Of a reference, the low half is a hash that is odd for an
   * object with an identity, and the high half says where its text is.
   */
  public final long[] value;

  /** Each chunk's texts. */
  final List<byte[]> texts = new ArrayList<>();

  /** How many bytes hold the length of a text. */
  private final int lengthBytes;

  /** If not, the values are scrambled so that only their equality remains. */
  public final boolean withValues;

  Trace(
      List<TracedFailure> failures,
      boolean withValues,
      List<Site> sites,
      int nodes,
      int operandCount,
      int lengthBytes) {
    this.lengthBytes = lengthBytes;
    this.failures = failures;
    this.withValues = withValues;
    this.sites = sites;
    site = new int[nodes];
    control = new int[nodes];
    firstOperand = new int[nodes + 1];
    operands = new int[operandCount];
    value = new long[nodes];
  }

  /** A node's value as Java would write it, or "" if it has none or it was left out. */
  public String text(int node) {
    String both = textsOf(node);
    int end = both.indexOf(IN_FULL);
    return end < 0 ? both : both.substring(0, end);
  }

  /** More of a value than its text shows, or "" if no more was kept. */
  public String fullText(int node) {
    String both = textsOf(node);
    int end = both.indexOf(IN_FULL);
    return end < 0 ? "" : both.substring(end + 1);
  }

  private String textsOf(int node) {
    long bits = value[node];
    switch (withValues ? sites.get(site[node]).type : 'V') {
      case 'Z':
        return Boolean.toString(bits != 0);
      case 'C':
        return Literals.of((char) bits);
      case 'I':
      case 'J':
        return Long.toString(bits);
      case 'F':
        return Float.toString(Float.intBitsToFloat((int) bits));
      case 'D':
        return Double.toString(Double.longBitsToDouble(bits));
      case 'L':
        byte[] chunk = texts.get(node / NodeLog.CHUNK_NODES);
        int offset = (int) (bits >>> 32);
        int length = 0;
        for (int i = 0; i < lengthBytes; i++) {
          length = length << 8 | (chunk[offset + i] & 0xFF);
        }
        return bits == 0 ? "null" : new String(chunk, offset + lengthBytes, length, UTF_8);
      default:
        return "";
    }
  }
}
