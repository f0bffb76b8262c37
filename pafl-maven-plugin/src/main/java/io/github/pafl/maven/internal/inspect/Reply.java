package io.github.pafl.maven.internal.inspect;

import io.github.pafl.engine.internal.recording.TestId;
import io.github.pafl.engine.internal.support.Printable;
import io.github.pafl.engine.internal.warning.Warning;
import io.github.pafl.engine.internal.warning.Warnings;
import io.github.pafl.maven.internal.project.InspectCommand;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** The text of one answer, which ends with the commands that are worth asking next. */
final class Reply {
  /** With its commands, an answer has about ten more rows than this at most. */
  static final int ROWS = 50;

  static final int WIDTH = 200;
  private static final int COMMANDS = 5;

  private final InspectCommand command;
  private final List<String> rows = new ArrayList<>();
  private final Set<String> next = new LinkedHashSet<>();

  Reply(InspectCommand command) {
    this.command = command;
  }

  Reply add(String row) {
    rows.add(Printable.line(row).stripTrailing());
    return this;
  }

  /** Adds as many as there is room for, and says how many that leaves out. */
  void addAll(List<String> some, String noun) {
    int room = Math.max(1, room());
    some.stream().limit(room).forEach(this::add);
    leftOut(some.size() - room, noun);
  }

  void leftOut(int count, String noun) {
    if (count > 0) {
      add("  (left out: " + Warnings.count(count, noun) + ")");
    }
  }

  int room() {
    return ROWS - rows.size();
  }

  void suggest(String question) {
    next.add(command.at(question));
  }

  /** The question may be "". */
  void suggest(String question, TestId test) {
    next.add(
        command
            .about(test.testClass() + (test.method().isEmpty() ? "" : "#" + test.invocation()))
            .at(question));
  }

  void warn(Stream<Warning> warnings) {
    warnings.map(Reply::rowOf).forEach(this::add);
  }

  static String rowOf(Warning warning) {
    return "Warning: " + warning.text();
  }

  /** Says that further runs have an answer to the same question, and suggests the first. */
  void otherRuns(List<RunText> others, String question) {
    leftOut(others.size(), "other failing test");
    others.stream().limit(1).forEach(other -> suggest(question, other.run().test().id()));
  }

  /** For an answer after which nothing is worth asking. */
  List<String> rows() {
    return List.copyOf(rows);
  }

  List<String> text() {
    List<String> text = new ArrayList<>(rows);
    text.addAll(List.of("", "Worth asking next:"));
    (next.isEmpty() ? Stream.of(command.start()) : next.stream().limit(COMMANDS))
        .forEach(each -> text.add("  " + Printable.line(each)));
    return text;
  }
}
