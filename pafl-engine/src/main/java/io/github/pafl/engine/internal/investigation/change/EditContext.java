package io.github.pafl.engine.internal.investigation.change;

import io.github.pafl.engine.internal.change.Edit;
import io.github.pafl.engine.internal.investigation.TestSource;
import io.github.pafl.engine.internal.investigation.VariantBuilder;
import io.github.pafl.engine.internal.recording.Recording;
import io.github.pafl.engine.internal.recording.execution.ExecutionRecord;
import io.github.pafl.engine.internal.run.TestCase;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;

/**
 * What the parts of the search know of any edit, whichever base it is an edit of.
 *
 * @param mayMatter false for imports, and for the code of modules that the tests do not use
 */
record EditContext(
    List<TestCase> failures,
    Predicate<Edit> inTests,
    Predicate<Edit> isInput,
    Predicate<Edit> mayMatter,
    Function<TestCase, Optional<TestSource>> sourceOf,
    EditedSources sources,
    Ties ties,
    RelatedEdits related,
    Reach reach) {
  static EditContext of(
      ExecutionRecord execution, List<TestCase> failures, VariantBuilder builder) {
    Recording recording = execution.recording();

    Map<TestCase, Optional<TestSource>> ofTests = new HashMap<>();
    EditedSources sources = new EditedSources();
    return new EditContext(
        failures,
        edit -> builder.belongsToTests(edit.file().path()),
        edit -> builder.isInput(edit.file().path()),
        edit ->
            !edit.onlyListsImports()
                && (!edit.file().isCode()
                    || builder.isInput(edit.file().path())
                    || builder.cannotUndo(edit.file().path())),
        test -> ofTests.computeIfAbsent(test, key -> TestSource.of(test, execution)),
        sources,
        new Ties(recording, failures, builder::isInput, sources),
        new RelatedEdits(sources),
        new Reach(recording, sources));
  }
}
