package io.github.pafl.engine.internal.explanation.model;

import io.github.pafl.agent.internal.secrets.Secrets;
import io.github.pafl.engine.internal.recording.SourceFile;
import io.github.pafl.engine.internal.recording.outline.Outline;
import io.github.pafl.engine.internal.recording.outline.Outlines;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/** The source files as a report may show them: without their secrets, and each read only once. */
public final class ShownSources {
  private final Supplier<Secrets> secrets;
  private final Outlines outlines;
  private final Map<Path, Outline> outlined = new HashMap<>();
  private final Map<Path, List<String>> files = new HashMap<>();

  public ShownSources(Supplier<Secrets> secrets, Outlines outlines) {
    this.outlines = outlines;
    this.secrets = secrets;
  }

  public List<String> linesOf(SourceFile file) {
    return files.computeIfAbsent(
        file.path(), path -> secrets.get().hideInLines(file.lines(), true));
  }

  /** One line without its indentation, or "" if the file has no such line. */
  public String lineOf(SourceFile file, int number) {
    List<String> lines = linesOf(file);
    return number < 1 || number > lines.size() ? "" : lines.get(number - 1).strip();
  }

  public Outline outlineOf(SourceFile file) {
    return outlined.computeIfAbsent(file.path(), path -> outlines.of(file.name(), linesOf(file)));
  }

  /** For a value from a trace, which an earlier release may have written with its secrets. */
  public String hide(String value) {
    return secrets.get().hide(value);
  }
}
