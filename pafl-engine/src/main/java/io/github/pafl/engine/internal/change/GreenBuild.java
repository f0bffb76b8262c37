package io.github.pafl.engine.internal.change;

import io.github.pafl.engine.internal.recording.TestId;
import io.github.pafl.engine.internal.recording.Wording;
import io.github.pafl.engine.internal.warning.Warnings;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * What is remembered of the last build in which all tests passed.
 *
 * @param base has the files that it had
 * @param passed tells whether a test ran in it
 * @param otherSurroundings a clause for each way in which the machine or the command differed, such
 *     as the JDK
 * @param otherInputs the same for what may differ without making the base another one: the date,
 *     and resolved versions
 * @param settings the values that it had, by their words, such as "the time zone"
 */
public record GreenBuild(
    Base base,
    Predicate<TestId> passed,
    List<String> otherSurroundings,
    List<String> otherInputs,
    Map<String, String> settings) {
  /** A sentence on all that is not as it was then, beside the files. */
  public Optional<Wording> differences() {
    List<String> all = Stream.concat(otherSurroundings.stream(), otherInputs.stream()).toList();
    return all.isEmpty()
        ? Optional.empty()
        : Optional.of(
            Wording.of("What differs from the last green build: " + Warnings.some(all) + "."));
  }

  public boolean hasPassed(TestId test, Base at) {
    return base.equals(at) && passed.test(test);
  }

  /** Whether a test would pass at a base today too, so that no run need show it. */
  public boolean vouchesFor(TestId test, Base at) {
    return otherSurroundings.isEmpty() && hasPassed(test, at);
  }
}
