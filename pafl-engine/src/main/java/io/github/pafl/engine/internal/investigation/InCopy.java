package io.github.pafl.engine.internal.investigation;

import io.github.pafl.agent.internal.journal.Outcome;
import io.github.pafl.agent.internal.journal.Refusal;
import io.github.pafl.engine.internal.change.ChangedFiles;
import io.github.pafl.engine.internal.change.FileChange;
import io.github.pafl.engine.internal.protocol.Condition;
import io.github.pafl.engine.internal.run.Relocation;
import io.github.pafl.engine.internal.run.TestOutcome;
import io.github.pafl.engine.internal.run.Variant;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Optional;

/** The project with some files changed, built in its copy in one way. */
public record InCopy(
    ChangedFiles files, VariantBuilder.Way way, boolean sharesJvm, VariantBuilds builds)
    implements Condition {
  @Override
  public Variant variant() throws NotBuiltException {
    Relocation copy = builds.build(files, way);
    Optional<Refusal> refusal = builds.refusalOf(files, way);
    if (copy != null) {
      return new Variant.InCopy(copy, files.isEmpty() && !sharesJvm, sharesJvm);
    } else if (files.isEmpty() && refusal.isEmpty()) {
      throw new UncheckedIOException(
          new IOException("a copy of the unchanged project did not build"));
    }
    throw new NotBuiltException(
        refusal.map(TestOutcome::of).orElse(TestOutcome.of(Outcome.CRASHED)));
  }

  @Override
  public Condition control() {
    return new InCopy(
        ChangedFiles.NONE,
        way == VariantBuilder.Way.OTHER_JARS ? VariantBuilder.Way.DIRECT : way,
        sharesJvm,
        builds);
  }

  /** Any edit may move the lines of a library or of main code, so only a test's are relied on. */
  @Override
  public boolean keepsLinesOf(String className) {
    String source = className.replaceAll(".*\\.|\\$.*", "");
    return builds.isTestClass(className)
        && files.paths().stream().noneMatch(file -> FileChange.stemOf(file).equals(source));
  }
}
