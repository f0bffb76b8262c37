package io.github.pafl.agent.internal.rerun;

import io.github.pafl.agent.internal.experiment.ExperimentHooks;
import io.github.pafl.agent.internal.journal.ExperimentReply;
import io.github.pafl.agent.internal.journal.Outcome;
import io.github.pafl.agent.internal.journal.Selection;
import io.github.pafl.agent.internal.runtime.RerunEvents;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Tests of one class that an experiment runs together. They pass only if all do. */
final class TestBatch {
  private final Selection selection;
  private final List<Framework> frameworks;

  TestBatch(Selection selection, List<Framework> frameworks) {
    this.selection = selection;
    this.frameworks = frameworks;
  }

  void run(ClassLoader loader, ExperimentReply result) {
    try {
      RerunMain.run(
          selection,
          Class.forName(selection.className, false, loader),
          frameworks,
          new RerunEvents(selection.className) {
            private volatile boolean sawAny;

            @Override
            public void ended(List<String> names, Outcome outcome, @Nullable Throwable failure) {
              sawAny = true;
              if (outcome == Outcome.PASSED) {
                result.outcome = Outcome.PASSED;
              } else if (outcome != Outcome.SKIPPED) {
                // The others then end at their first step.
                ExperimentHooks.end(loader, Outcome.FAILED);
              }
            }

            @Override
            public boolean sawAnyTest() {
              return sawAny;
            }
          });
    } catch (Throwable e) {
      result.outcome = Outcome.CRASHED;
      result.spent = e instanceof OutOfMemoryError;
    }
  }
}
