package io.github.pafl.agent.internal.adapter;

import io.github.pafl.agent.internal.journal.Outcome;
import io.github.pafl.agent.internal.journal.ProviderSettings;
import io.github.pafl.agent.internal.journal.RerunPlan;
import io.github.pafl.agent.internal.rerun.Framework;
import io.github.pafl.agent.internal.runtime.RerunEvents;
import java.io.File;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import org.testng.IAlterSuiteListener;
import org.testng.IMethodInstance;
import org.testng.IMethodInterceptor;
import org.testng.ITestContext;
import org.testng.ITestNGListener;
import org.testng.ITestResult;
import org.testng.TestListenerAdapter;
import org.testng.TestNG;
import org.testng.xml.XmlSuite;
import org.testng.xml.XmlTest;

/** Runs TestNG tests, within the project's suite files if it has any. */
public final class TestNgAdapter implements Framework {
  private static final String GROUP_SELECTOR =
      "org.apache.maven.surefire.testng.utils.GroupMatcherMethodSelector";

  /** Above TestNG's own selector, as Surefire sets it. */
  private static final int GROUP_PRIORITY = 9999;

  /** They set threads and output, or hand the class to JUnit, whose own adapter then runs it. */
  private static final Pattern LEFT_OUT =
      Pattern.compile(
          "parallel|.*threadcount|suitethreadpoolsize|junit|mixed|usedefaultlisteners|reporter|log|verbose|d");

  private final ProviderSettings provider;
  private final File scratch;

  public TestNgAdapter(RerunPlan plan, File scratch) {
    provider = plan.provider;
    this.scratch = scratch;
  }

  @Override
  public void run(Class<?> testClass, Wanted wanted, Wanted permitted, RerunEvents events)
      throws ReflectiveOperationException {
    TestNG testng = new TestNG(false);
    configure(testng);
    testng.setVerbose(0);
    testng.setOutputDirectory(scratch.getPath());
    if (provider.suiteFiles.isEmpty()) {
      testng.setDefaultSuiteName("Surefire suite");
      testng.setDefaultTestName("Surefire test");
      testng.setTestClasses(new Class<?>[] {testClass});
      selectGroups(testng);
    } else {
      testng.setTestSuites(new ArrayList<>(provider.suiteFiles));
    }
    testng.addListener((ITestNGListener) new Narrowing(testClass, wanted, permitted));
    testng.addListener((ITestNGListener) new Listener(events));
    testng.run();
  }

  /** Hands over Surefire's properties as options of TestNG's command line, as Surefire does. */
  @SuppressWarnings("deprecation") // The only way that all versions have.
  private void configure(TestNG testng) {
    Map<String, Object> options = new HashMap<>();
    options.put("-mixed", false);
    provider.properties.forEach(
        (key, value) -> {
          String name = key.replaceFirst("^-", "");
          if (!LEFT_OUT.matcher(name).matches()) {
            options.put(
                "-" + name,
                name.matches("skipfailedinvocationcounts|group-by-instances")
                    ? Boolean.valueOf(value)
                    : name.equals("listener") ? String.join(",", provider.list(key)) : value);
          }
        });
    testng.configure(options);
  }

  /** The groups are an expression of Surefire's, and decide which set-up methods run too. */
  private void selectGroups(TestNG testng) throws ReflectiveOperationException {
    String included = provider.properties.get("groups");
    String excluded = provider.properties.get("excludegroups");
    if (included != null || excluded != null) {
      // With no groups set, the selector lets every method through.
      if (!provider.namesMethods) {
        Class.forName(GROUP_SELECTOR)
            .getMethod("setGroups", String.class, String.class)
            .invoke(null, included, excluded);
      }
      testng.addMethodSelector(GROUP_SELECTOR, GROUP_PRIORITY);
    }
  }

  /** Makes the suites serial, and leaves only the wanted methods and those that they depend on. */
  private static final class Narrowing implements IAlterSuiteListener, IMethodInterceptor {
    private final Class<?> testClass;
    private final Wanted wanted;
    private final Wanted permitted;

    Narrowing(Class<?> testClass, Wanted wanted, Wanted permitted) {
      this.testClass = testClass;
      this.wanted = wanted;
      this.permitted = permitted;
    }

    @Override
    public void alter(List<XmlSuite> suites) {
      for (XmlSuite suite : suites) {
        suite.setParallel(XmlSuite.ParallelMode.NONE);
        suite.setDataProviderThreadCount(1);
        for (XmlTest test : suite.getTests()) {
          test.setParallel(XmlSuite.ParallelMode.NONE);
        }
        alter(suite.getChildSuites());
      }
    }

    @Override
    public List<IMethodInstance> intercept(List<IMethodInstance> all, ITestContext context) {
      List<IMethodInstance> kept = new ArrayList<>();
      Set<String> needed = new HashSet<>();
      for (int before = -1; before < kept.size(); ) {
        before = kept.size();
        for (IMethodInstance candidate : all) {
          String name = candidate.getMethod().getMethodName();
          if (testClass == candidate.getMethod().getTestClass().getRealClass()
              && !kept.contains(candidate)
              && (wanted.test(testClass.getName(), name)
                  || (needed.contains(name) && permitted.test(testClass.getName(), name)))) {
            kept.add(candidate);
            for (String dependency : candidate.getMethod().getMethodsDependedUpon()) {
              needed.add(dependency.substring(dependency.lastIndexOf('.') + 1));
            }
          }
        }
      }
      List<IMethodInstance> inOrder = new ArrayList<>(all);
      inOrder.retainAll(kept);
      return inOrder;
    }
  }

  private static final class Listener extends TestListenerAdapter {
    private final RerunEvents events;

    Listener(RerunEvents events) {
      this.events = events;
    }

    @Override
    public void onTestStart(ITestResult result) {
      events.started(namesOf(result));
    }

    @Override
    public void onTestSuccess(ITestResult result) {
      events.ended(namesOf(result), Outcome.PASSED, null);
    }

    @Override
    public void onTestFailure(ITestResult result) {
      events.ended(namesOf(result), Outcome.FAILED, result.getThrowable());
    }

    @Override
    public void onTestSkipped(ITestResult result) {
      events.ended(namesOf(result), Outcome.SKIPPED, null);
    }

    @Override
    public void onConfigurationFailure(ITestResult result) {
      onTestFailure(result);
    }

    private static List<String> namesOf(ITestResult result) {
      return Collections.singletonList(result.getMethod().getMethodName());
    }
  }
}
