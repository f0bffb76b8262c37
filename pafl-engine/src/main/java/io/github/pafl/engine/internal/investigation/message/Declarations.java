package io.github.pafl.engine.internal.investigation.message;

import io.github.pafl.engine.internal.change.FileChange;
import io.github.pafl.engine.internal.recording.SourceFile;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Finds by its text where a source file declares something. */
final class Declarations {
  private Declarations() {}

  /** The line of the first of the members that it has, or else that of its class. */
  static int lineOf(SourceFile file, List<String> members) {
    List<String> lines = file.lines();
    String type = Pattern.quote(FileChange.stemOf(file.path()));
    Stream<String> patterns =
        members.stream()
            .distinct()
            .limit(100)
            .map(
                member ->
                    member.equals("<init>")
                        ? "\\s*+((public|protected|private) )?" + type + "\\s*\\(.*"
                        : "\\s*+(?!return|new|throw|else|import|package|//|\\*)[\\w@][^=;]*[\\w>\\]] "
                            + Pattern.quote(member)
                            + "\\s*([(=;,:].*|\\).*)?");
    return Stream.concat(
                patterns,
                Stream.of(
                    "(?!\\s*(//|\\*)).*\\b(class|interface|record|enum|object) " + type + "\\b.*"))
            .map(Pattern::compile)
            .flatMap(
                pattern ->
                    IntStream.range(0, lines.size())
                        .filter(
                            i ->
                                lines.get(i).length() < 500
                                    && pattern.matcher(lines.get(i)).matches())
                        .boxed())
            .findFirst()
            .orElse(0)
        + 1;
  }
}
