package io.github.pafl.agent.internal.instrument;

import io.github.pafl.agent.internal.runtime.Hooks;
import java.lang.instrument.ClassFileTransformer;
import java.security.ProtectionDomain;
import org.jspecify.annotations.Nullable;

/** Lets the tracer hear of the assertions that fail without throwing. */
public final class SoftAssertionTransformer implements ClassFileTransformer {
  @Override
  public byte @Nullable [] transform(
      @Nullable ClassLoader loader,
      @Nullable String name,
      @Nullable Class<?> redefined,
      @Nullable ProtectionDomain domain,
      byte[] bytes) {
    if (loader == null || name == null) {
      return null;
    }
    HookPoint[] hooks = HookPoint.ofSoftAssertionsIn(name);
    return hooks.length == 0 || !LoaderCheck.sees(loader, Hooks.class)
        ? null
        : HookWeaver.weave(bytes, hooks);
  }
}
