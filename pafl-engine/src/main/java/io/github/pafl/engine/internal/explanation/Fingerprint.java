package io.github.pafl.engine.internal.explanation;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import io.github.pafl.engine.internal.recording.CodeLine;
import io.github.pafl.engine.internal.recording.Recording;
import io.github.pafl.engine.internal.recording.TestResult;
import java.util.List;
import java.util.UUID;

/** Tells one set of failures, on one build of the code, from any other. */
final class Fingerprint {
  private Fingerprint() {}

  static String of(List<Recording> recordings, List<TestResult> failures) {
    StringBuilder text = new StringBuilder();
    for (Recording recording : recordings) {
      recording.classes().forEach(recorded -> text.append(recorded.checksum()).append(' '));
      recording.lines().stream()
          .map(CodeLine::file)
          .distinct()
          .forEach(file -> text.append(file.name()).append(file.checksum()));
      text.append(
          recording.tests().stream()
              .filter(test -> test.coverage() != null)
              .mapToLong(
                  test ->
                      31L * test.id().hashCode()
                          + requireNonNull(test.coverage()).lines().hashCode())
              .sum());
    }
    failures.forEach(test -> text.append(test.id()).append(test.failure().message()));
    return UUID.nameUUIDFromBytes(text.toString().getBytes(UTF_8)).toString();
  }
}
