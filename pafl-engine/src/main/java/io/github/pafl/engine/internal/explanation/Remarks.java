package io.github.pafl.engine.internal.explanation;

import io.github.pafl.engine.internal.recording.Failure;
import io.github.pafl.engine.internal.recording.Finding;
import io.github.pafl.engine.internal.recording.TestResult;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** What is worth saying of some failures, whatever their cause is. */
final class Remarks {
  private Remarks() {}

  /**
   * Those of the first test that has any, which is named unless the others have the same.
   *
   * @param withExpected whether to say where the expected value is written
   */
  static List<String> on(List<TestResult> tests, boolean withExpected) {
    List<List<String>> all = tests.stream().map(test -> of(test, withExpected)).toList();
    for (int i = 0; i < all.size(); i++) {
      List<String> own = all.get(i);
      if (!own.isEmpty()) {
        String name = " (" + Failure.cut(tests.get(i).shortName(), 160) + ")";
        return own.stream()
            .map(text -> all.stream().allMatch(other -> other.contains(text)) ? text : text + name)
            .toList();
      }
    }
    return List.of();
  }

  /**
   * A trace may have shown that the message calls the wrong side expected, so the latest counts.
   */
  static Optional<String> expectedOf(TestResult test) {
    return test.failure().found(Finding.Expected.class).stream()
        .map(expected -> expected.place().shortName())
        .reduce((earlier, later) -> later);
  }

  private static List<String> of(TestResult test, boolean withExpected) {
    return Stream.concat(
            test.failure().found(Finding.Remark.class).stream().map(remark -> remark.text().text()),
            expectedOf(test)
                .filter(any -> withExpected)
                .map(place -> "The expected value seems to come from " + place + ".")
                .stream())
        .toList();
  }
}
