package shop;

import org.junit.jupiter.api.extension.*;

/** Has the stock JaCoCo agent dump one session for each test, as other build tools are set up to. */
public class Sessions implements BeforeEachCallback, AfterEachCallback {
  @Override
  public void beforeEach(ExtensionContext test) throws Exception {
    call("reset");
    call("setSessionId", String.class, test.getRequiredTestClass().getName() + "#" + test.getRequiredTestMethod().getName());
  }

  @Override
  public void afterEach(ExtensionContext test) throws Exception {
    call("dump", boolean.class, true);
    call("setSessionId", String.class, "");
  }

  private static void call(String method, Object... typeAndArgument) throws Exception {
    Object agent = Class.forName("org.jacoco.agent.rt.RT").getMethod("getAgent").invoke(null);
    Class<?> api = Class.forName("org.jacoco.agent.rt.IAgent");
    if (typeAndArgument.length == 0) api.getMethod(method).invoke(agent);
    else api.getMethod(method, (Class<?>) typeAndArgument[0]).invoke(agent, typeAndArgument[1]);
  }
}
