package io.github.pafl.agent.internal.bytecode;

import io.github.pafl.agent.internal.journal.Global;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/** One use of something that lies outside a test: state that tests share, or a source of chance. */
public final class Access {
  /** What kind of use it is. */
  public enum Type {
    NONE,
    READ,
    WRITE,
    /** A constant that may be the name of a file or a property. */
    TEXT,
    VARIABLE,
    CLOCK,
    RANDOM,
    /** A set or a map whose order may differ from run to run, or an object's own hash code. */
    HASH,
    /** One whose order the JDK shuffles on purpose. */
    SHUFFLED_HASH,
    /** A call that may go through a set or a map in its order. */
    ITERATION,
    THREAD,
    /** A look at the JVM itself, where an agent may show. */
    JVM,
    /** Replaces a class's static methods or its constructors, until the mock is closed. */
    STATIC_MOCK,
    /** Ends something that a library holds, such as a context. Its name is that of its type. */
    CLOSE
  }

  public static final Access NONE = new Access(Type.NONE, "");

  /** Reads the date alone, or only makes a clock for others to read. */
  public static final Access CALENDAR = new Access(Type.CLOCK, Global.FORMATS);

  /** Reads a count of time, as code does that measures how long something takes. */
  public static final Access STOPWATCH = new Access(Type.CLOCK, "");

  private static final Map<String, Access> CALLS = new ConcurrentHashMap<>();
  private static final Pattern NAME_LIKE = Pattern.compile("(?=.*[./_-])[\\w./-]{4,100}");
  private static final Pattern STATIC_MOCKS = Pattern.compile("mock(Static|Construction).*");
  private static final List<String> CLOSERS = Arrays.asList("close", "stop", "shutdown", "destroy");
  private static final Pattern MUTATOR =
      Pattern.compile(
          "(add|put|set|remove|clear|push|pop|poll|offer|register|append|increment|decrement|getAnd|merge|compute|reset|enable|disable).*");

  /** The first pattern that matches a call's owner, name and descriptor decides. */
  private static final Map<Pattern, Access> RULES = new LinkedHashMap<>();

  static {
    rule("lang/System.(set|clear)Property\\(.*", Type.WRITE, Global.PROPERTY);
    rule(
        "lang/(System.getProperty|Boolean.getBoolean|Integer.getInteger|Long.getLong)\\(.*",
        Type.READ,
        Global.PROPERTY);
    rule("lang/System.getenv\\(L.*", Type.VARIABLE);
    rule(
        "lang/(management/|instrument/|Thread.(getAllStackTraces|activeCount|enumerate)|ProcessHandle\\$Info).*",
        Type.JVM);
    rule("util/Locale.setDefault.*", Type.WRITE, Global.LOCALE);
    rule("util/TimeZone.setDefault.*", Type.WRITE, Global.ZONE);
    RULES.put(Pattern.compile("lang/System.(currentTimeMillis|nanoTime).*"), STOPWATCH);
    rule("time/Instant.now\\(\\).*", Type.CLOCK);
    RULES.put(
        Pattern.compile(
            "time/((LocalDate|Year|YearMonth).now\\((Ljava/time/ZoneId;)?\\)|Clock.system).*"),
        CALENDAR);
    rule(
        "(time/\\w+.now\\((Ljava/time/ZoneId;)?\\)|util/Date.<init>\\(\\)|util/Calendar.getInstance).*",
        Type.CLOCK,
        Global.FORMATS);
    rule(
        "((util/(Splittable)?|security/Secure)Random.<init>\\(\\)|lang/(Strict)?Math.random|util/concurrent/ThreadLocalRandom|util/UUID.randomUUID|util/Collections.shuffle\\(Ljava/util/List;\\)).*",
        Type.RANDOM);
    rule(
        "util/(Set.of\\((L[^;]*;){2}|Map.of\\((L[^;]*;){4}|Set.of\\(\\[|(Set|Map).(ofEntries|copyOf)).*",
        Type.SHUFFLED_HASH);
    rule(
        "((util/(Set|Map|Collection)|lang/(Iterable|Object)).(iterator|stream|forEach|toString|toArray)|lang/String.(join|valueOf\\(Ljava)|util/\\w+.(<init>|addAll|copyOf)\\(Ljava/util/(Collection|Map)).*",
        Type.ITERATION);
    rule(
        "(util/(concurrent/Concurrent|Identity|Weak)?Hash(Map|Set).<init>|util/stream/Collectors.(toSet|toMap|groupingBy)|lang/System.identityHashCode|lang/Object.hashCode).*",
        Type.HASH);
    rule(
        "(lang/Thread\\S*.start\\w*\\(|util/concurrent/\\w+.(submit|execute|invokeA|schedule|\\w+Async)|util/Timer.schedule|util/[\\w/]+.parallel).*",
        Type.THREAD);
    rule(
        "(nio/file/Files.(write|create(File|Director)|delete|move|newOutputStream|newBufferedWriter)|io/File.(createNewFile|delete\\(|mkdir|renameTo)|io/(FileOutputStream|FileWriter|PrintWriter|PrintStream).<init>\\(Ljava/(lang/String|io/File);).*",
        Type.WRITE,
        Global.FILE);
    rule(
        "(nio/file/Files\\.|io/File\\.(exists|is|l)|io/(FileInputStream|FileReader).<init>).*",
        Type.READ,
        Global.FILE);
    rule(
        "(util/Locale.getDefault|lang/String.(format\\(Ljava/lang|formatted|to(Upper|Lower)Case\\(\\))|util/(ResourceBundle|Scanner|Formatter|Currency)\\.).*",
        Type.READ,
        Global.LOCALE);
    rule(
        "(util/TimeZone.getDefault|time/ZoneId.systemDefault|(util/Date|sql/(Date|Time\\w*)).(<init>\\(I|[gs]et(?!Time\\(|Nanos)|parse|valueOf|toString|toLocal)).*",
        Type.READ,
        Global.ZONE);
    rule(
        "(lang/String.(getBytes\\(\\)|<init>\\(\\[B(II)?\\))|io/(InputStreamReader|OutputStreamWriter).<init>\\(Ljava/io/\\w+;\\)|io/ByteArrayOutputStream.toString\\(\\)|nio/charset/Charset.defaultCharset).*",
        Type.READ,
        Global.CHARSET);
    rule(
        "(text/\\w+.(<init>|get\\w*Instance|format\\(Ljava/lang/String)|time/format/DateTimeFormatter.of|util/GregorianCalendar.<init>).*",
        Type.READ,
        Global.FORMATS);
  }

  public final Type type;

  /** Tells what is used from all else: a static field as {@code shop/Dates.lenient}, or a text. */
  public final String name;

  /** Null unless it is the JDK or the machine that holds what is used. */
  public final @Nullable Global global;

  private Access(Type type, String name) {
    this.type = type;
    this.name = name;
    global = null;
  }

  private Access(Type type, Global global) {
    this.type = type;
    this.global = global;
    name = global.name();
  }

  private static void rule(String pattern, Type type) {
    RULES.put(Pattern.compile(pattern), new Access(type, ""));
  }

  private static void rule(String pattern, Type type, Global global) {
    RULES.put(Pattern.compile(pattern), new Access(type, global));
  }

  public static Access ofCall(String owner, String name, String descriptor) {
    if (owner.equals("org/mockito/Mockito") && STATIC_MOCKS.matcher(name).matches()) {
      return new Access(Type.STATIC_MOCK, "");
    } else if (!owner.startsWith("java/")) {
      return CLOSERS.contains(name) ? new Access(Type.CLOSE, owner) : NONE;
    }
    String call = owner + "." + name + descriptor;
    Access access = CALLS.get(call);
    if (access == null) {
      access = NONE;
      for (Map.Entry<Pattern, Access> rule : RULES.entrySet()) {
        if (access == NONE && rule.getKey().matcher(call.substring("java/".length())).matches()) {
          access = rule.getValue();
        }
      }
      CALLS.put(call, access);
    }
    return access;
  }

  public static Access of(Instruction instruction) {
    if (instruction.access == null) {
      instruction.access = of(instruction.node);
    }
    return instruction.access;
  }

  /** Those of a class, by the name of their method and by their line. */
  public static Map<String, Map<Integer, List<Access>>> in(byte[] classFile) {
    ClassNode type = new ClassNode();
    new ClassReader(classFile).accept(type, ClassReader.SKIP_FRAMES);
    Map<String, Map<Integer, List<Access>>> all = new HashMap<>();
    for (MethodNode method : type.methods) {
      int line = 0;
      for (AbstractInsnNode node : method.instructions) {
        line = node instanceof LineNumberNode ? ((LineNumberNode) node).line : line;
        Access access = of(node);
        if (access.type == Type.READ
            && node.getOpcode() == Opcodes.GETSTATIC
            && isChangedOnItsLine(node)) {
          access = new Access(Type.WRITE, access.name);
        }
        if (access != NONE
            && access.type != Type.ITERATION
            && !(access.type == Type.WRITE && method.name.equals("<clinit>"))) {
          all.computeIfAbsent(method.name, name -> new TreeMap<>())
              .computeIfAbsent(line, number -> new ArrayList<>())
              .add(access);
        }
      }
    }
    return all;
  }

  private static Access of(AbstractInsnNode node) {
    if (node instanceof MethodInsnNode) {
      MethodInsnNode call = (MethodInsnNode) node;
      Access access = ofCall(call.owner, call.name, call.desc);
      return access.type == Type.VARIABLE
          ? new Access(Type.VARIABLE, textOf(node.getPrevious()))
          : access;
    } else if (node.getOpcode() == Opcodes.GETSTATIC || node.getOpcode() == Opcodes.PUTSTATIC) {
      FieldInsnNode field = (FieldInsnNode) node;
      return field.owner.startsWith("java/") || field.name.startsWith("$")
          ? NONE
          : new Access(
              node.getOpcode() == Opcodes.GETSTATIC ? Type.READ : Type.WRITE,
              field.owner + "." + field.name);
    }
    String text = textOf(node);
    return !text.isEmpty() && NAME_LIKE.matcher(text).matches()
        ? new Access(Type.TEXT, text)
        : NONE;
  }

  private static String textOf(@Nullable AbstractInsnNode node) {
    return node instanceof LdcInsnNode && ((LdcInsnNode) node).cst instanceof String
        ? (String) ((LdcInsnNode) node).cst
        : "";
  }

  /** Whether what the field holds seems to be changed, as in {@code USERS.add(name)}. */
  private static boolean isChangedOnItsLine(AbstractInsnNode read) {
    String type = ((FieldInsnNode) read).desc;
    type = type.startsWith("L") ? type.substring(1, type.length() - 1) : type;
    for (AbstractInsnNode node = read.getNext();
        node != null && !(node instanceof LineNumberNode);
        node = node.getNext()) {
      if (changes(node, type)) {
        return true;
      }
    }
    return false;
  }

  private static boolean changes(AbstractInsnNode node, String type) {
    if (node instanceof MethodInsnNode) {
      MethodInsnNode call = (MethodInsnNode) node;
      return call.owner.equals(type) && MUTATOR.matcher(call.name).matches();
    }
    return node.getOpcode() == Opcodes.PUTFIELD && ((FieldInsnNode) node).owner.equals(type);
  }
}
