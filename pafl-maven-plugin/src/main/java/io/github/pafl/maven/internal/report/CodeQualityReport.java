package io.github.pafl.maven.internal.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.pafl.engine.internal.support.Names;
import io.github.pafl.engine.internal.support.Printable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;

/** Writes GitLab's code quality report, which a merge request shows beside its changes. */
final class CodeQualityReport {
  private CodeQualityReport() {}

  static void write(List<Annotation> annotations, Path directory) throws IOException {
    Map<String, Integer> seen = new HashMap<>();
    try (JsonFile json = JsonFile.list(directory.resolve("gl-code-quality-report.json"))) {
      for (Annotation annotation : annotations) {
        Annotation.Place place = annotation.places().get(0);
        String key = place.file() + annotation.identity();
        // GitLab shows only one of the findings that share a fingerprint.
        String unique = key + seen.merge(key, 1, Integer::sum);
        json.item(
            () -> {
              json.field("description", Printable.line(annotation.text()));
              json.field("check_name", "pafl-" + Names.of(annotation.rule()));
              json.field("fingerprint", UUID.nameUUIDFromBytes(unique.getBytes(UTF_8)).toString());
              json.field("severity", severityOf(annotation.level()));
              json.object(
                  "location",
                  () -> {
                    json.field("path", place.file());
                    json.object("lines", () -> json.field("begin", place.line()));
                  });
            });
      }
    }
  }

  private static String severityOf(Annotation.Level level) {
    return switch (level) {
      case ERROR -> "critical";
      case WARNING -> "major";
      case NOTE -> "minor";
    };
  }
}
