package io.github.pafl.it.bugs;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import io.github.pafl.engine.internal.explanation.model.RankedLine;
import io.github.pafl.engine.internal.recording.CodeLine;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * An entry of a manifest.
 *
 * @param suite the same for bugs whose projects have the same tests
 * @param file the buggy file, under {@code src/main/java}
 * @param kind "change", "omission" or "mixed"
 */
record Bug(
    String id,
    String library,
    String suite,
    String file,
    Set<Integer> faultyLines,
    String kind,
    List<String> failureKinds) {
  static List<Bug> readAll(Path manifest) throws IOException {
    JsonNode root = new ObjectMapper().readTree(manifest.toFile());
    List<Bug> bugs = new ArrayList<>();
    for (JsonNode bug : root.isArray() ? root : root.required("bugs")) {
      bugs.add(
          new Bug(
              bug.required("id").asText(),
              bug.required("coordinates").asText().split(":", -1)[1],
              bug.path("newVersion").asText() + bug.path("includes"),
              bug.required("file").asText(),
              bug.required("faultyLines")
                  .valueStream()
                  .map(JsonNode::asInt)
                  .collect(Collectors.toSet()),
              bug.required("kind").asText(),
              bug.required("failureKinds").valueStream().map(JsonNode::asText).toList()));
    }
    return bugs;
  }

  boolean isAt(RankedLine line) {
    return isAt(line.code());
  }

  boolean isAt(CodeLine line) {
    return line.file().name().equals(file) && faultyLines.contains(line.number());
  }
}
