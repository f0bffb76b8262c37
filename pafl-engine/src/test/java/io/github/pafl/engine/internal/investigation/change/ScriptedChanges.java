package io.github.pafl.engine.internal.investigation.change;

import io.github.pafl.agent.internal.journal.Disposable;
import io.github.pafl.engine.internal.SampleBuild;
import io.github.pafl.engine.internal.ScriptedRunner;
import io.github.pafl.engine.internal.change.Base;
import io.github.pafl.engine.internal.change.ChangedFiles;
import io.github.pafl.engine.internal.change.Edit;
import io.github.pafl.engine.internal.change.FileChange;
import io.github.pafl.engine.internal.change.GreenBuild;
import io.github.pafl.engine.internal.change.History;
import io.github.pafl.engine.internal.investigation.Depth;
import io.github.pafl.engine.internal.investigation.InvestigationContext;
import io.github.pafl.engine.internal.investigation.TestSuite;
import io.github.pafl.engine.internal.investigation.VariantBuilder;
import io.github.pafl.engine.internal.protocol.Observations;
import io.github.pafl.engine.internal.protocol.Refusals;
import io.github.pafl.engine.internal.ranking.recorded.RankingSoFar;
import io.github.pafl.engine.internal.recording.Finding;
import io.github.pafl.engine.internal.recording.execution.ExecutionRecord;
import io.github.pafl.engine.internal.run.Budget;
import io.github.pafl.engine.internal.run.Relocation;
import io.github.pafl.engine.internal.run.TestCase;
import io.github.pafl.engine.internal.warning.Warning;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;

/** A history with given changes, and a builder that only remembers which variant it has built. */
class ScriptedChanges implements History, VariantBuilder {
  static final Path ROOT = Path.of("").toAbsolutePath();
  static final Base LAST_COMMIT = new Base(Base.Kind.LAST_COMMIT, "1234567", "");

  final Map<Base, List<FileChange>> changes = new LinkedHashMap<>();
  final List<Path> leftOut = new ArrayList<>();
  ChangedFiles built = ChangedFiles.NONE;
  GreenBuild green;
  boolean byDefault;
  int builds;

  final Set<String> slowToChange = new HashSet<>();

  Map<TestCase, List<Finding>> investigate(
      ExecutionRecord execution, List<TestCase> tests, ScriptedRunner runner, int seconds) {
    return new ChangeInvestigation()
        .investigate(
            tests.stream().filter(TestCase::failed).toList(),
            new InvestigationContext(
                new TestSuite(
                    execution,
                    Depth.TRACE,
                    any -> true,
                    () -> runner,
                    Disposable.NOTHING,
                    new TestSuite.Changes(this, () -> this),
                    null,
                    null),
                tests,
                new RankingSoFar(
                    () -> List.of(execution.recording()), test -> true, SampleBuild.OPTIONS),
                runner,
                byDefault ? runner.budget(seconds).asDefault() : runner.budget(seconds),
                new Observations(),
                new HashMap<>(),
                new Refusals(),
                sentence -> {},
                List::of));
  }

  @Override
  public Path repository() {
    return ROOT;
  }

  @Override
  public List<Base> bases(Consumer<Warning> warnings) {
    return List.copyOf(changes.keySet());
  }

  @Override
  public List<FileChange> since(Base base, Consumer<Warning> warnings) {
    return changes.get(base);
  }

  @Override
  public List<Path> leftOut(Base base) {
    return leftOut;
  }

  @Override
  public Optional<String> commitOf(Edit edit, Base base) {
    return Optional.of("abcdef0 (Raise the age)");
  }

  @Override
  public Optional<GreenBuild> lastGreen() {
    return Optional.ofNullable(green);
  }

  @Override
  public Optional<Warning> cutOff() {
    return Optional.empty();
  }

  @Override
  public boolean belongsToTests(Path file) {
    return file.toString().replace('\\', '/').contains("/fees/src/test/");
  }

  @Override
  public boolean isInput(Path file) {
    return true;
  }

  @Override
  public boolean isQuickToChange(Path file) {
    return !slowToChange.contains(FileChange.stemOf(file));
  }

  @Override
  public Way wayFor(ChangedFiles files, Set<String> testClasses, Budget budget) {
    return Way.DIRECT;
  }

  @Override
  public Built build(ChangedFiles files, Way way, Set<String> testClasses, Budget budget)
      throws IOException {
    builds++;
    built = files;
    return new Built(new Relocation(ROOT, ROOT, ROOT, Map.of(), null), List.of());
  }

  @Override
  public void close() {}
}
