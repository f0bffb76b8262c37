package io.github.pafl.agent.internal.adapter;

import io.github.pafl.agent.internal.journal.Outcome;
import io.github.pafl.agent.internal.journal.ProviderSettings;
import io.github.pafl.agent.internal.journal.RerunPlan;
import io.github.pafl.agent.internal.journal.Selection;
import io.github.pafl.agent.internal.rerun.Framework;
import io.github.pafl.agent.internal.rerun.Listeners;
import io.github.pafl.agent.internal.runtime.Hooks;
import io.github.pafl.agent.internal.runtime.RerunEvents;
import java.io.File;
import java.io.IOException;
import java.io.StringReader;
import java.lang.reflect.Constructor;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.junit.platform.engine.Filter;
import org.junit.platform.engine.FilterResult;
import org.junit.platform.engine.TestDescriptor;
import org.junit.platform.engine.TestExecutionResult;
import org.junit.platform.engine.TestSource;
import org.junit.platform.engine.discovery.DiscoverySelectors;
import org.junit.platform.engine.support.descriptor.ClassSource;
import org.junit.platform.engine.support.descriptor.MethodSource;
import org.junit.platform.launcher.EngineFilter;
import org.junit.platform.launcher.PostDiscoveryFilter;
import org.junit.platform.launcher.TagFilter;
import org.junit.platform.launcher.TestExecutionListener;
import org.junit.platform.launcher.TestIdentifier;
import org.junit.platform.launcher.core.LauncherDiscoveryRequestBuilder;
import org.junit.platform.launcher.core.LauncherFactory;

/** Runs the tests of any engine of the JUnit Platform. */
public final class PlatformAdapter implements Framework {
  private final ProviderSettings provider;
  private final boolean forAll;
  private final Map<String, String> parameters = new HashMap<>();
  private final List<Filter<?>> filters = new ArrayList<>();

  public PlatformAdapter(RerunPlan plan, File scratch) throws IOException {
    provider = plan.provider;
    forAll = provider.kind == ProviderSettings.Kind.PLATFORM_FOR_ALL;
    // Where the groups are TestNG's or JUnit 4's categories, they are no tags.
    if (!forAll || !(isPresent("org/testng/TestNG") || isPresent("org/junit/runner/Request"))) {
      filterBy("groups", TagFilter::includeTags);
      filterBy("excludegroups", TagFilter::excludeTags);
    }
    filterBy("includejunit5engines", EngineFilter::includeEngines);
    filterBy("excludejunit5engines", EngineFilter::excludeEngines);
    Properties configured = new Properties();
    configured.load(
        new StringReader(provider.properties.getOrDefault("configurationParameters", "")));
    configured.forEach((name, value) -> parameters.put(name.toString(), value.toString()));
    if (forAll) {
      addTestNgParameters();
    }

    // Parameters of the request beat system properties and junit-platform.properties.
    parameters.put("junit.jupiter.execution.parallel.enabled", "false");
    parameters.put("junit.vintage.execution.parallel.enabled", "false");
    parameters.put("cucumber.execution.parallel.enabled", "false");
    parameters.put("testng.parallel", "none");
    parameters.put("testng.dataProviderThreadCount", "1");
    parameters.put("testng.outputDirectory", scratch.getPath());
    parameters.put("junit.platform.reporting.output.dir", scratch.getPath());
    parameters.put("jqwik.database", new File(scratch, "jqwik").getPath());
  }

  @Override
  public void run(Class<?> testClass, Wanted wanted, Wanted permitted, RerunEvents events)
      throws ReflectiveOperationException {
    PostDiscoveryFilter filter = node -> FilterResult.includedIf(isWanted(node, wanted));
    // By name, as Surefire does: a framework may load the class itself when the launcher starts.
    execute(
        LauncherDiscoveryRequestBuilder.request()
            .selectors(DiscoverySelectors.selectClass(testClass.getName()))
            .filters(filter)
            .filters(filters.toArray(new Filter<?>[0])),
        new Listener(events, Collections.emptyMap(), null));
  }

  @Override
  public void runById(Map<String, String> namesById, Wanted permitted, RerunEvents events)
      throws ReflectiveOperationException {
    LauncherDiscoveryRequestBuilder request = LauncherDiscoveryRequestBuilder.request();
    Listener listener = new Listener(events, namesById, permitted);
    if (KotestFilter.appliesTo(namesById.keySet())) {
      try (KotestFilter filter = new KotestFilter(namesById.keySet())) {
        execute(request.selectors(DiscoverySelectors.selectClass(filter.spec)), listener);
      }
    } else {
      namesById.keySet().forEach(id -> request.selectors(DiscoverySelectors.selectUniqueId(id)));
      execute(request, listener);
    }
  }

  private void execute(LauncherDiscoveryRequestBuilder request, Listener own)
      throws ReflectiveOperationException {
    List<TestExecutionListener> listeners = new ArrayList<>();
    listeners.add(own);
    if (forAll) {
      listeners.addAll(Listeners.of(provider, TestExecutionListener.class));
      listeners.addAll(junit4Listeners());
    }
    // A new launcher each time: it finds the project's listeners, whose classes may have been
    // loaded afresh.
    LauncherFactory.create()
        .execute(
            request.configurationParameters(parameters).build(),
            listeners.toArray(new TestExecutionListener[0]));
  }

  /** Through Surefire's own adapter, which is on the class path as it was in the build. */
  private List<TestExecutionListener> junit4Listeners() throws ReflectiveOperationException {
    List<?> listeners =
        isPresent("org/junit/runner/Request")
            ? Listeners.of(provider, Class.forName("org.junit.runner.notification.RunListener"))
            : Collections.emptyList();
    if (listeners.isEmpty()) {
      return Collections.emptyList();
    }
    Constructor<?> adapter =
        Class.forName("org.apache.maven.surefire.junitplatform.JUnit4ListenersAdapter")
            .getConstructor(List.class);
    adapter.setAccessible(true);
    return Collections.singletonList((TestExecutionListener) adapter.newInstance(listeners));
  }

  private void addTestNgParameters() {
    provider.properties.forEach(
        (name, value) -> {
          if (name.startsWith("testng.")) {
            parameters.put(name, value);
          } else if (name.equals("groups")) {
            parameters.put("testng.groups", value);
          } else if (name.equals("excludegroups")) {
            parameters.put("testng.excludedGroups", value);
          } else if (name.equals("listener") || name.equals("reporter")) {
            parameters.merge("testng.listeners", value, (first, second) -> first + "," + second);
          }
        });
  }

  private void filterBy(String property, Function<List<String>, Filter<?>> filter) {
    if (!provider.list(property).isEmpty()) {
      filters.add(filter.apply(provider.list(property)));
    }
  }

  private static boolean isPresent(String className) {
    return ClassLoader.getSystemResource(className + ".class") != null;
  }

  private static boolean isWanted(TestDescriptor node, Wanted wanted) {
    return !node.getChildren().isEmpty()
        || names(node.getSource(), node.getLegacyReportingName(), node.getDisplayName()).stream()
            .map(Selection::methodOf)
            .anyMatch(method -> wanted.test(classOf(node), method));
  }

  /** The innermost class around a node. A nested class may have a method of the same name. */
  private static String classOf(TestDescriptor node) {
    TestSource source = node.getSource().orElse(null);
    return source instanceof ClassSource
        ? ((ClassSource) source).getClassName()
        : node.getParent().map(PlatformAdapter::classOf).orElse("");
  }

  private static List<String> names(
      Optional<TestSource> source, String legacyName, String displayName) {
    List<String> names = new ArrayList<>(Arrays.asList(legacyName, displayName));
    source
        .filter(MethodSource.class::isInstance)
        .ifPresent(method -> names.add(((MethodSource) method).getMethodName()));
    return names;
  }

  private static final class Listener implements TestExecutionListener {
    private final RerunEvents events;

    private final Map<String, String> namesById;

    /** For a run by ids, in which an engine may start more than it was asked to. */
    private final @Nullable Wanted permitted;

    Listener(RerunEvents events, Map<String, String> namesById, @Nullable Wanted permitted) {
      this.events = events;
      this.namesById = namesById;
      this.permitted = permitted;
    }

    @Override
    public void executionStarted(TestIdentifier node) {
      Hooks.nodeStarted(node);
      if (node.isTest()) {
        if (!isPermitted(node)) {
          System.exit(0); // A listener has no other way to keep a test from running.
        }
        events.started(namesOf(node));
      }
    }

    private boolean isPermitted(TestIdentifier node) {
      String own = node.getUniqueId();
      Wanted others = permitted;
      return others == null
          || namesById.keySet().stream().anyMatch(id -> id.startsWith(own) || own.startsWith(id))
          || namesOf(node).stream()
              .anyMatch(name -> others.test(events.className, Selection.methodOf(name)));
    }

    @Override
    public void executionFinished(TestIdentifier node, TestExecutionResult result) {
      Hooks.nodeFinished(node); // Other engines cannot all find one invocation by its id.
      if (node.isTest() && node.getUniqueId().startsWith("[engine:junit-jupiter]")) {
        events.identified(node.getUniqueId());
      }
      TestExecutionResult.Status status = result.getStatus();
      if (status == TestExecutionResult.Status.FAILED) {
        boolean named = node.isTest() || node.getSource().orElse(null) instanceof MethodSource;
        events.ended(
            named ? namesOf(node) : Collections.emptyList(),
            Outcome.FAILED,
            result.getThrowable().orElse(null));
      } else if (node.isTest()) {
        boolean passed = status == TestExecutionResult.Status.SUCCESSFUL;
        events.ended(namesOf(node), passed ? Outcome.PASSED : Outcome.SKIPPED, null);
      }
    }

    private List<String> namesOf(TestIdentifier node) {
      List<String> names =
          names(node.getSource(), node.getLegacyReportingName(), node.getDisplayName());
      String inTheBuild = namesById.get(node.getUniqueId());
      if (inTheBuild != null) {
        names.add(inTheBuild);
      }
      return names;
    }
  }
}
