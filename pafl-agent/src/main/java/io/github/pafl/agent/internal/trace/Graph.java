package io.github.pafl.agent.internal.trace;

import static java.util.Objects.requireNonNull;

import io.github.pafl.agent.internal.bytecode.Instruction;
import io.github.pafl.agent.internal.bytecode.ProjectMethod;
import io.github.pafl.agent.internal.journal.NodeLog;
import io.github.pafl.agent.internal.journal.Site;
import io.github.pafl.agent.internal.secrets.Secrets;
import java.security.SecureRandom;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Adds nodes to the log, each with its site and its value. */
final class Graph {
  private static final int[] NO_OPERANDS = {};

  /** Scrambles what must not be guessed from a trace. It is never stored. */
  private static final long KEY = new SecureRandom().nextLong();

  /** Tells the site of a hidden number from those of the same instruction that show theirs. */
  private final Map<Integer, Integer> hiddenSites = new HashMap<>();

  final Taint taint;
  final NodeLog log;
  final List<Site> sites;
  final boolean withValues;
  final ValueTexts texts;

  /** The entry of the frame that the last nodes belong to. */
  private int running;

  private int resumeSite;

  Graph(NodeLog log, Program program, boolean withValues, Heap heap, Secrets secrets) {
    sites = program.sites;
    taint = new Taint(sites, secrets);
    texts = new ValueTexts(log, heap, extent -> new ObjectTexts(heap, program, taint, extent));
    this.log = log;
    this.withValues = withValues;
  }

  /** A node for what an instruction does, under its label and its control. */
  int add(Execution execution, Site.Role role, Site.Mapping mapping, Value value, int... operands) {
    int site = site(execution, role, mapping, value.type, 0, execution.instruction().label);
    return add(execution, site, execution.control(), value, operands, operands.length);
  }

  int add(Execution execution, Site.Role role, Site.Mapping mapping, Value value, Nodes operands) {
    int site = site(execution, role, mapping, value.type, 0, execution.instruction().label);
    return add(execution, site, execution.control(), value, operands.items, operands.size);
  }

  int add(int site, int control, Value value, Nodes operands) {
    return add(null, site, control, value, operands.items, operands.size);
  }

  private int add(
      @Nullable Execution execution,
      int site,
      int control,
      Value value,
      int[] operands,
      int count) {
    int mark =
        withValues ? taint.judge(log.next(), execution, site, value, operands, count) : Taint.CLEAN;
    if (mark == Taint.CLEAN || !ValueTexts.showsContent(value)) {
      return log.add(site, control, operands, count, encode(value, site));
    }
    // Only a reference has a text, so a hidden number is stored as one.
    int hash = value.object == null ? Long.hashCode(value.bits) : value.object.hashCode();
    long hidden =
        (long) texts.storeListing(taint.textOf(mark, value.object)) << 32 | lowHalf(hash, false);
    return log.add(value.type == 'L' ? site : hiddenSiteOf(site), control, operands, count, hidden);
  }

  private int hiddenSiteOf(int site) {
    if (!hiddenSites.containsKey(site)) {
      Site shown = sites.get(site);
      sites.add(new Site(shown.code, shown.role, shown.mapping, 'L', shown.label));
      hiddenSites.put(site, sites.size() - 1);
    }
    return requireNonNull(hiddenSites.get(site));
  }

  /** Marks the start of a frame, whose parent is the running one. */
  void enter(Frame frame) {
    ProjectMethod method = frame.method();
    Value receiver =
        method.isStatic() || method.isConstructor() || method.takesCoroutineState()
            ? Value.VOID
            : frame.parameters[0];
    if (frame.body.entrySite == 0) {
      Site.Code code = method.placeOf(frame.body.instructions[0]);
      // With no line, it is in no slice.
      sites.add(
          new Site(
              new Site.Code(
                  code.className, code.method, code.descriptor, 0, code.main, code.source, 0),
              Site.Role.ENTER,
              Site.Mapping.OPAQUE,
              receiver.type,
              ""));
      frame.body.entrySite = sites.size() - 1;
    }
    frame.entry =
        log.add(
            frame.body.entrySite,
            NodeLog.NONE,
            NO_OPERANDS,
            0,
            encode(receiver, frame.body.entrySite));
    running = frame.entry;
  }

  /** Marks that the next nodes are a frame's, unless the last ones were too. */
  void resume(@Nullable Frame frame) {
    int entry = frame == null ? NodeLog.NONE : frame.entry;
    if (entry != running) {
      resumeSite = resumeSite != 0 ? resumeSite : placeless(Site.Role.RESUME);
      log.add(
          resumeSite, NodeLog.NONE, NO_OPERANDS, 0, entry == NodeLog.NONE ? 0 : log.next() - entry);
      running = entry;
    }
  }

  /** A node that stands for several, and that belongs to no line. */
  int join(Nodes nodes) {
    return nodes.size > 1
        ? add(0, NodeLog.NONE, Value.VOID, nodes)
        : nodes.size == 0 ? NodeLog.NONE : nodes.items[0];
  }

  int join(int one, int other) {
    return join(new Nodes().add(one).add(other));
  }

  /** A node that depends on all from the given one on. */
  int path(@Nullable Execution execution, Site.Role role, int first) {
    int site =
        execution == null
            ? placeless(role)
            : site(execution, role, Site.Mapping.OPAQUE, 'V', 0, execution.instruction().label);
    return log.add(site, NodeLog.NONE, NO_OPERANDS, 0, log.next() - first);
  }

  /**
   * The site of one thing that an instruction does.
   *
   * @param slot tells apart things that differ in nothing but their labels
   */
  int site(
      Execution execution,
      Site.Role role,
      Site.Mapping mapping,
      char type,
      int slot,
      String label) {
    Instruction instruction = execution.instruction();
    int key = ((slot * 32 + role.ordinal()) * 8 + mapping.ordinal()) * 128 + type;
    int[] known = instruction.sites;
    for (int i = 0; i < known.length; i += 2) {
      if (known[i] == key) {
        return known[i + 1];
      }
    }
    // A test's labels quote its literals.
    boolean labelled = withValues || execution.method().owner.main;
    sites.add(
        new Site(
            execution.method().placeOf(instruction), role, mapping, type, labelled ? label : ""));
    int[] more = Arrays.copyOf(known, known.length + 2);
    more[known.length] = key;
    more[known.length + 1] = sites.size() - 1;
    instruction.sites = more;
    return sites.size() - 1;
  }

  private int placeless(Site.Role role) {
    sites.add(new Site(sites.get(0).code, role, Site.Mapping.OPAQUE, 'V', ""));
    return sites.size() - 1;
  }

  private long encode(Value value, int site) {
    Object object = value.object;
    if (object == null) {
      // That a value is 0, or a condition true, tells how it maps to its operands.
      return withValues || value.bits == 0 || value.type == 'Z'
          ? value.bits
          : scramble(value.bits) | 1;
    }
    boolean identity = object instanceof Shadow;
    int hash = identity ? ((Shadow) object).serial : object.hashCode();
    long low = lowHalf(hash, identity);
    return withValues ? (long) texts.store(object, site) << 32 | low : low;
  }

  /**
   * Even a value that is shown may turn out to be a secret, and a password's hash is soon cracked.
   */
  private static long lowHalf(int hash, boolean identity) {
    return (identity ? (long) hash << 2 | 3 : scramble(hash) << 2 | 2) & 0xFFFFFFFFL;
  }

  /** Drops half of the bits, so that no known value gives the key away. */
  private static long scramble(long bits) {
    long mixed = (bits ^ KEY) * 0x9E3779B97F4A7C15L;
    mixed = (mixed ^ (mixed >>> 29) ^ Long.reverse(KEY)) * 0xBF58476D1CE4E5B9L;
    return (((mixed ^ (mixed >>> 32)) + KEY) * 0x94D049BB133111EBL) >>> 32;
  }
}
