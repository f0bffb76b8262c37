package io.github.pafl.agent.internal.instrument;

import io.github.pafl.agent.internal.runtime.Hooks;
import java.lang.instrument.ClassFileTransformer;
import java.lang.instrument.Instrumentation;
import java.lang.instrument.UnmodifiableClassException;
import java.security.ProtectionDomain;
import org.jspecify.annotations.Nullable;

/**
 * Makes a class fail to load where the stack has no room left for the JVM to call the agent.
 *
 * <p>The JVM would otherwise print an assertion and load the class without probes. The class loader
 * throws {@link StackOverflowError} there instead, as it does anyway a few frames deeper.
 */
public final class StackReserve implements ClassFileTransformer {
  private StackReserve() {}

  /** It costs a few milliseconds, so it is only for projects whose code catches overflows. */
  public static void install(Instrumentation instrumentation) throws UnmodifiableClassException {
    Hooks.definingClass();
    StackReserve transformer = new StackReserve();
    instrumentation.addTransformer(transformer, true);
    try {
      instrumentation.retransformClasses(ClassLoader.class);
    } finally {
      instrumentation.removeTransformer(transformer);
    }
  }

  @Override
  public byte @Nullable [] transform(
      @Nullable ClassLoader loader,
      @Nullable String name,
      @Nullable Class<?> redefined,
      @Nullable ProtectionDomain domain,
      byte[] bytes) {
    return redefined == ClassLoader.class
        ? HookWeaver.weave(bytes, HookPoint.inClassLoader())
        : null;
  }
}
