package io.github.pafl.engine.internal.investigation;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toSet;

import io.github.pafl.agent.internal.journal.JvmDescription;
import io.github.pafl.agent.internal.journal.Refusal;
import io.github.pafl.agent.internal.journal.RefusedException;
import io.github.pafl.engine.internal.change.ChangedFiles;
import io.github.pafl.engine.internal.protocol.OutOfTimeException;
import io.github.pafl.engine.internal.protocol.Pace;
import io.github.pafl.engine.internal.run.Budget;
import io.github.pafl.engine.internal.run.Relocation;
import io.github.pafl.engine.internal.run.TestCase;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Builds variants in the one copy of the project, and remembers which of them compile. */
public final class VariantBuilds {
  public static final String PURPOSE = "the check of your changes";

  private final List<TestCase> tests;
  private final Set<String> classes;
  private final VariantBuilder builder;
  private final InvestigationContext context;
  private final Pace pace;
  private final Map<ChangedFiles, Optional<List<VariantBuilder.CompileError>>> errors =
      new HashMap<>();

  private final Map<ChangedFiles, Relocation> copies = new HashMap<>();
  private final Map<ChangedFiles, VariantBuilder.Way> ways = new HashMap<>();

  /** The variants that Maven was stopped from building. */
  private final Map<ChangedFiles, Refusal> refused = new HashMap<>();

  /** What Maven is likely to need for a variant. It starts as the least that any build takes. */
  private Duration timeOfMaven = Duration.ofSeconds(3);

  private VariantBuilder.Way latestWay = VariantBuilder.Way.DIRECT;
  private @Nullable ChangedFiles latestFiles;
  private @Nullable Relocation latestCopy;

  public VariantBuilds(
      List<TestCase> tests, VariantBuilder builder, InvestigationContext context, Pace pace) {
    this.tests = tests;
    this.builder = builder;
    this.context = context;
    this.pace = pace;
    classes = tests.stream().map(TestCase::testClass).collect(toSet());
  }

  boolean isTestClass(String name) {
    return classes.contains(name);
  }

  public boolean hasBuiltAny() {
    return !errors.isEmpty();
  }

  public boolean hasBuilt(ChangedFiles files) {
    return errors.containsKey(files);
  }

  /** For a variant that has been built. The result is empty if it compiles. */
  public Optional<List<VariantBuilder.CompileError>> errorsOf(ChangedFiles files) {
    return requireNonNull(errors.get(files));
  }

  /** The class path that a variant had when it was built. */
  public Optional<List<String>> classPathOf(ChangedFiles files, JvmDescription jvm) {
    return Optional.ofNullable(copies.get(files)).map(copy -> copy.classPathFor(jvm));
  }

  public boolean lastBuildWasQuick() {
    return latestWay != VariantBuilder.Way.BUILD_TOOL;
  }

  /** Only a variant with the build's own libraries and options can share a JVM. */
  public InCopy conditionOf(ChangedFiles files, boolean shareJvm) {
    VariantBuilder.Way way = wayFor(files);
    return new InCopy(files, way, shareJvm && way == VariantBuilder.Way.DIRECT, this);
  }

  /** Where Maven may not build even the unchanged copy, no variant is worth its time. */
  Optional<Refusal> refusalOf(ChangedFiles files, VariantBuilder.Way way) {
    return Optional.ofNullable(refused.getOrDefault(files, refused.get(ChangedFiles.NONE)))
        .filter(refusal -> way == VariantBuilder.Way.BUILD_TOOL);
  }

  public VariantBuilder.Way wayFor(ChangedFiles files) {
    return ways.computeIfAbsent(files, this::findWay);
  }

  /** Has Maven build a variant for which jars were only swapped. */
  public void insistOnBuildTool(ChangedFiles files) {
    if (ways.replace(files, VariantBuilder.Way.OTHER_JARS, VariantBuilder.Way.BUILD_TOOL)) {
      errors.remove(files);
    }
  }

  private VariantBuilder.Way findWay(ChangedFiles files) {
    try {
      // It may build something to find out.
      latestFiles = files.equals(latestFiles) ? latestFiles : null;
      return builder.wayFor(files, classes, context.budget());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  public @Nullable Relocation build(ChangedFiles files, VariantBuilder.Way way) {
    if (refusalOf(files, way).isPresent()) {
      // Nothing shows that it does not compile.
      errors.put(files, Optional.empty());
      return null;
    } else if (!files.equals(latestFiles) || way != latestWay) {
      Duration before = context.budget().spent();
      Budget time = context.budget();
      if (way == VariantBuilder.Way.BUILD_TOOL) {
        pace.requireRoom(
            timeOfMaven.plus(context.durationOf(tests.stream().filter(TestCase::failed).toList())));
      }
      try {
        latestFiles = null;
        VariantBuilder.Built built = builder.build(files, way, classes, time);
        if (built.copy() == null && time.isSpent()) {
          throw new OutOfTimeException();
        }
        errors.put(files, built.copy() == null ? Optional.of(built.errors()) : Optional.empty());
        latestCopy = built.copy();
        if (latestCopy != null) {
          copies.put(files, latestCopy);
        }

      } catch (RefusedException e) {
        refused.put(files, e.refusal);
        context.refusals().ofBuild(e.refusal, tests, PURPOSE);
        errors.put(files, Optional.empty());
        latestCopy = null;
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
      latestFiles = files;
      latestWay = way;
      if (way == VariantBuilder.Way.BUILD_TOOL && latestCopy != null) {
        timeOfMaven = context.budget().spent().minus(before);
      }
    }
    return latestCopy;
  }
}
