package io.github.pafl.agent.internal.instrument;

import java.lang.instrument.ClassFileTransformer;
import java.lang.instrument.Instrumentation;
import java.lang.instrument.UnmodifiableClassException;
import java.security.ProtectionDomain;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * Moves the clock that tests read, by adding to each reading of it. The JDK's own timers keep the
 * true time.
 */
public final class ClockShift implements ClassFileTransformer {
  /** The classes through which the JDK tells other code the date. */
  private static final List<String> CALENDARS =
      Arrays.asList(
          "java/time/Clock",
          "java/time/Clock$SystemClock",
          "java/util/Date",
          "java/util/GregorianCalendar",
          "sun/util/locale/provider/CalendarProviderImpl");

  private final long millis;

  private ClockShift(long millis) {
    this.millis = millis;
  }

  public static void install(Instrumentation instrumentation, long millis)
      throws UnmodifiableClassException {
    instrumentation.addTransformer(new ClockShift(millis), true);
    instrumentation.retransformClasses(
        Arrays.stream(instrumentation.getAllLoadedClasses())
            .filter(type -> CALENDARS.contains(type.getName().replace('.', '/')))
            .toArray(Class<?>[]::new));
  }

  @Override
  public byte @Nullable [] transform(
      @Nullable ClassLoader loader,
      @Nullable String name,
      @Nullable Class<?> redefined,
      @Nullable ProtectionDomain domain,
      byte[] bytes) {
    if (loader == null && !CALENDARS.contains(name)) {
      return null;
    }
    ClassReader reader = new ClassReader(bytes);
    ClassNode type = new ClassNode();
    reader.accept(type, 0);
    boolean shifted = false;
    for (MethodNode method : type.methods) {
      shifted |= shift(method);
    }
    if (!shifted) {
      return null;
    }
    ClassWriter writer = new ClassWriter(reader, ClassWriter.COMPUTE_MAXS);
    type.accept(writer);
    return writer.toByteArray();
  }

  private boolean shift(MethodNode method) {
    boolean shifted = false;
    for (AbstractInsnNode node : method.instructions.toArray()) {
      long amount = node instanceof MethodInsnNode ? amountFor((MethodInsnNode) node) : 0;
      if (amount != 0) {
        method.instructions.insert(node, new InsnNode(Opcodes.LADD));
        method.instructions.insert(node, new LdcInsnNode(amount));
        shifted = true;
      }
    }
    return shifted;
  }

  /** From Java 9 on, an instant is read as the nanoseconds since some second. */
  private long amountFor(MethodInsnNode call) {
    switch (call.owner + "." + call.name) {
      case "java/lang/System.currentTimeMillis":
        return millis;
      case "jdk/internal/misc/VM.getNanoTimeAdjustment":
        return TimeUnit.MILLISECONDS.toNanos(millis);
      default:
        return 0;
    }
  }
}
