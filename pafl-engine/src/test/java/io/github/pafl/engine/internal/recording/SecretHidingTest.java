package io.github.pafl.engine.internal.recording;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.pafl.agent.internal.journal.Outcome;
import io.github.pafl.agent.internal.secrets.Secrets;
import java.util.List;
import org.junit.jupiter.api.Test;

class SecretHidingTest {
  @Test
  void aPassingRowLosesItsArgumentsIfAFailingRowOfItsMethodHadASecret() {
    Secrets secrets = new Secrets();
    secrets.add("q7Zk-29xw-Lm40", "$KEY");
    List<TestResult> tests =
        List.of(
            row("logsIn", Outcome.FAILED, "q7Zk-29xw-Lm40"),
            row("logsIn", Outcome.PASSED, "never traced"),
            row("adds", Outcome.FAILED, "5"),
            row("adds", Outcome.PASSED, "4"));

    Recording hidden =
        SecretHiding.of(new Recording(List.of(), List.of(), tests, List.of()), () -> secrets);

    assertThat(hidden.tests())
        .extracting(test -> test.failure().arguments())
        .containsExactly("$KEY", "", "5", "4");
  }

  private static TestResult row(String method, Outcome verdict, String arguments) {
    return new TestResult(
        new TestId("shop.LoginTest", method, "shop.LoginTest", method),
        verdict,
        true,
        Failure.NONE.withArguments(arguments),
        null);
  }
}
