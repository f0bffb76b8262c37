package io.github.pafl.engine.internal.investigation.input;

import io.github.pafl.engine.internal.ranking.evidence.EvidenceKind;
import io.github.pafl.engine.internal.recording.Finding;
import io.github.pafl.engine.internal.recording.InducingInput;
import io.github.pafl.engine.internal.recording.Location;
import io.github.pafl.engine.internal.recording.Wording;
import io.github.pafl.engine.internal.recording.trace.FailureTrace;
import io.github.pafl.engine.internal.support.Names;
import java.util.List;
import java.util.Set;

/** Puts a narrowed input, or the lack of one, into words. */
public final class InputFindings {
  public static final String KIND = Names.of(EvidenceKind.INPUT_CHOP);

  private InputFindings() {}

  public static Finding missing(String why) {
    return Finding.missing(
        KIND, Wording.of("The test's input was not narrowed down: " + why + "."));
  }

  /** Its places are the lines of the chop that the failure's own slice has too. */
  public static Finding of(InducingInput input, FailureTrace trace) {
    String where = "input at " + input.where().shortName();
    String bare = where + " sets off the failure";
    Wording wording =
        new Wording(
            input.failing().isEmpty()
                ? bare
                : where
                    + " fails as "
                    + input.failing()
                    + (input.passes() ? " and passes as " : " and no longer fails in that way as ")
                    + input.passing()
                    + (input.failing().equals(input.original())
                        ? ""
                        : ", narrowed from " + input.original()),
            bare);
    Set<Location> backward = Set.copyOf(trace.locationsOf(trace.run().slice()));
    List<Location> chop =
        trace.locationsOf(input.chop()).stream().filter(backward::contains).toList();
    return Finding.of(
            KIND,
            wording.map(text -> "The " + text + "."),
            chop,
            trace.locationsOf(input.forward()))
        .suspecting(
            chop,
            wording.map(
                text -> "handles the part of the input that sets off the failure: the " + text));
  }
}
