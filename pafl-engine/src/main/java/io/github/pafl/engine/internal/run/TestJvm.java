package io.github.pafl.engine.internal.run;

import io.github.pafl.agent.internal.journal.JvmDescription;
import io.github.pafl.agent.internal.journal.ProviderSettings;
import io.github.pafl.agent.internal.secrets.Secrets;
import java.io.IOException;

/**
 * A plain description of a JVM in which the build ran tests.
 *
 * @param java the command that starts it
 * @param secrets the build's, to which a trace may add
 */
public record TestJvm(
    String java,
    JvmDescription description,
    boolean assertions,
    ProviderSettings provider,
    Allowance allowance,
    Secrets secrets) {
  TestJvm describedAs(JvmDescription other) {
    return new TestJvm(java, other, assertions, provider, allowance, secrets);
  }

  /** How the build started its test JVMs. */
  public interface Source {
    /**
     * Describes a fork, by its number in a test's position.
     *
     * @throws NotMirroredException if no JVM of ours can be like it
     */
    TestJvm like(int fork) throws IOException;
  }
}
