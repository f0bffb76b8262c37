package io.github.pafl.agent.internal.journal;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** The latest nodes of a dependence graph, packed in chunks. Nodes are numbered from 1. */
public final class NodeLog {
  /** In place of a node. */
  public static final int NONE = 0;

  static final int CHUNK_NODES = 1 << 16;

  static final int LENGTH_BYTES = 2;

  static final class Chunk {
    int nodes;
    int operands;
    byte[] bytes = new byte[1 << 12];
    int length;

    /** Texts of values, each after its length in two bytes. The first is the empty text. */
    byte[] texts = new byte[1 << 8];

    int textLength = LENGTH_BYTES;

    /** The nodes know each text by its place, so one that would grow becomes three stars. */
    byte[] textsChangedBy(UnaryOperator<String> change) {
      byte[] changed = Arrays.copyOf(texts, textLength);
      int room;
      for (int at = LENGTH_BYTES; at < textLength; at += LENGTH_BYTES + room) {
        room = ByteBuffer.wrap(texts).getChar(at);
        String text = new String(texts, at + LENGTH_BYTES, room, UTF_8);
        int cut = text.indexOf(Trace.IN_FULL);
        String other =
            cut < 0
                ? change.apply(text)
                : change.apply(text.substring(0, cut))
                    + Trace.IN_FULL
                    + change.apply(text.substring(cut + 1));
        if (!other.equals(text)) {
          byte[] shown = other.getBytes(UTF_8);
          shown = shown.length <= room ? shown : "***".getBytes(UTF_8);
          ByteBuffer.wrap(changed).putChar(at, (char) Math.min(room, shown.length));
          System.arraycopy(Arrays.copyOf(shown, room), 0, changed, at + LENGTH_BYTES, room);
        }
      }
      return changed;
    }
  }

  private final int maxNodes;
  private final long maxBytes;
  private final Runnable beforeDropping;
  private final Deque<Chunk> chunks = new ArrayDeque<>();
  private final Map<Object, Integer> textOffsets = new HashMap<>();
  private Chunk open = new Chunk();
  private long closedBytes;
  private int dropped;
  private int count;

  /**
   * An empty log.
   *
   * @param beforeDropping is run before the oldest nodes give way to new ones
   */
  public NodeLog(int maxNodes, long maxBytes, Runnable beforeDropping) {
    this.maxNodes = maxNodes;
    this.maxBytes = maxBytes;
    this.beforeDropping = beforeDropping;
    chunks.add(open);
  }

  /** The number that the next node will get. */
  public int next() {
    return count + 1;
  }

  /** Adds a node. A stack overflow in here leaves the log as it was. */
  public int add(int site, int control, int[] operands, int operandCount, long value) {
    Chunk chunk = chunkWithRoom();
    int needed = chunk.length + (operandCount + 4) * VarInts.MAX_BYTES;
    if (needed > chunk.bytes.length) {
      chunk.bytes = Arrays.copyOf(chunk.bytes, Math.max(needed, chunk.bytes.length * 2));
    }
    int node = count + 1;
    byte[] bytes = chunk.bytes;
    int at = VarInts.put(bytes, chunk.length, site);
    at = VarInts.put(bytes, at, control == NONE ? 0 : node - control);
    at = VarInts.put(bytes, at, operandCount);
    for (int i = 0; i < operandCount; i++) {
      at = VarInts.put(bytes, at, operands[i] == NONE ? 0 : node - operands[i]);
    }
    chunk.length = VarInts.put(bytes, at, (value << 1) ^ (value >> 63));
    chunk.nodes++;
    chunk.operands += operandCount;
    count = node;
    return node;
  }

  /** Where the next node finds the text that was stored under the key, or 0 if there is none. */
  public int textOf(Object key) {
    chunkWithRoom();
    Integer offset = textOffsets.get(key);
    return offset == null ? 0 : offset;
  }

  /** Stores a text of at most 65,535 bytes for the next node, and under the key for later ones. */
  public int addText(@Nullable Object key, String text) {
    Chunk chunk = chunkWithRoom();
    byte[] bytes = text.getBytes(UTF_8);
    int length = Math.min(bytes.length, Character.MAX_VALUE);
    int offset = chunk.textLength;
    if (offset + LENGTH_BYTES + length > chunk.texts.length) {
      chunk.texts = Arrays.copyOf(chunk.texts, chunk.texts.length * 2 + length);
    }
    chunk.texts[offset] = (byte) (length >> 8);
    chunk.texts[offset + 1] = (byte) length;
    System.arraycopy(bytes, 0, chunk.texts, offset + LENGTH_BYTES, length);
    chunk.textLength = offset + LENGTH_BYTES + length;
    if (key != null) {
      textOffsets.put(key, offset);
    }
    return offset;
  }

  Collection<Chunk> chunks() {
    return chunks;
  }

  /** How many nodes have given way. */
  int dropped() {
    return dropped;
  }

  private Chunk chunkWithRoom() {
    if (open.nodes < CHUNK_NODES) {
      return open;
    }
    open.bytes = Arrays.copyOf(open.bytes, open.length);
    open.texts = Arrays.copyOf(open.texts, open.textLength);
    textOffsets.clear();
    Chunk fresh = new Chunk();
    chunks.add(fresh);
    closedBytes += open.length + open.textLength;
    open = fresh;
    while (chunks.size() > 2
        && (count - dropped + CHUNK_NODES > maxNodes || closedBytes > maxBytes)) {
      beforeDropping.run();
      Chunk oldest = chunks.remove();
      dropped += oldest.nodes;
      closedBytes -= oldest.length + oldest.textLength;
    }
    return open;
  }
}
