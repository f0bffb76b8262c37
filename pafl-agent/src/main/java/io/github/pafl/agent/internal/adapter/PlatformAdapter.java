package io.github.pafl.agent.internal.adapter;

import io.github.pafl.agent.internal.journal.Outcome;
import io.github.pafl.agent.internal.journal.RerunPlan;
import io.github.pafl.agent.internal.journal.Selection;
import io.github.pafl.agent.internal.rerun.Framework;
import io.github.pafl.agent.internal.runtime.Hooks;
import io.github.pafl.agent.internal.runtime.RerunEvents;
import java.io.File;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.junit.platform.engine.FilterResult;
import org.junit.platform.engine.TestDescriptor;
import org.junit.platform.engine.TestExecutionResult;
import org.junit.platform.engine.TestSource;
import org.junit.platform.engine.discovery.DiscoverySelectors;
import org.junit.platform.engine.support.descriptor.ClassSource;
import org.junit.platform.engine.support.descriptor.MethodSource;
import org.junit.platform.launcher.Launcher;
import org.junit.platform.launcher.PostDiscoveryFilter;
import org.junit.platform.launcher.TagFilter;
import org.junit.platform.launcher.TestExecutionListener;
import org.junit.platform.launcher.TestIdentifier;
import org.junit.platform.launcher.core.LauncherDiscoveryRequestBuilder;
import org.junit.platform.launcher.core.LauncherFactory;

/** Runs the tests of any engine of the JUnit Platform. */
public final class PlatformAdapter implements Framework {
  private final Map<String, String> parameters;
  private @Nullable Launcher launcher;
  private final List<PostDiscoveryFilter> tags = new ArrayList<>();

  public PlatformAdapter(RerunPlan plan, File scratch) {
    if (!plan.groups.isEmpty()) {
      tags.add(TagFilter.includeTags(plan.groups));
    }
    if (!plan.excludedGroups.isEmpty()) {
      tags.add(TagFilter.excludeTags(plan.excludedGroups));
    }
    parameters = new HashMap<>(plan.platformParameters);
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
  public void run(Class<?> testClass, Wanted wanted, Wanted permitted, RerunEvents events) {
    PostDiscoveryFilter filter = node -> FilterResult.includedIf(isWanted(node, wanted));
    execute(
        LauncherDiscoveryRequestBuilder.request()
            .selectors(DiscoverySelectors.selectClass(testClass))
            .filters(filter)
            .filters(tags.toArray(new PostDiscoveryFilter[0])),
        events);
  }

  @Override
  public void runById(String id, RerunEvents events) {
    execute(
        LauncherDiscoveryRequestBuilder.request().selectors(DiscoverySelectors.selectUniqueId(id)),
        events);
  }

  private void execute(LauncherDiscoveryRequestBuilder request, RerunEvents events) {
    if (launcher == null) {
      launcher = LauncherFactory.create();
    }
    launcher.execute(request.configurationParameters(parameters).build(), new Listener(events));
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

    Listener(RerunEvents events) {
      this.events = events;
    }

    @Override
    public void executionStarted(TestIdentifier node) {
      Hooks.nodeStarted(node);
      if (node.isTest()) {
        events.started(namesOf(node));
      }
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

    private static List<String> namesOf(TestIdentifier node) {
      return names(node.getSource(), node.getLegacyReportingName(), node.getDisplayName());
    }
  }
}
