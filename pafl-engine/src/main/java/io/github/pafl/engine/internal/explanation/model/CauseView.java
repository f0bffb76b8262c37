package io.github.pafl.engine.internal.explanation.model;

import io.github.pafl.engine.internal.recording.Cause;
import io.github.pafl.engine.internal.recording.TestResult;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A cause with the tests that it explains, in words.
 *
 * @param claim its first sentence, as far as it has no text of the user's
 * @param detail the rest of that sentence, or ""
 * @param chain from a wrong value back into the other test that it came from, if one did
 * @param patchName the file of the report that has its patch, or "" if it has none
 * @param repeatsPatch whether an earlier cause has the same patch, and has told the reader of it
 */
public record CauseView(
    Cause cause,
    String claim,
    String detail,
    List<TestResult> tests,
    List<Excerpt> excerpts,
    Because because,
    List<String> notes,
    SliceView.@Nullable Chain chain,
    String patchName,
    boolean repeatsPatch) {
  /**
   * A place with what was done there.
   *
   * @param frame as a stack trace would name it, which an IDE makes a link
   * @param diff its lines, each behind "-", "+" or a space, less the indentation that they share
   */
  public record Excerpt(
      Path path, FindingsView.Place place, String frame, List<String> diff, String reason) {}

  /**
   * The way from a cause to the failure of one of its tests.
   *
   * @param steps each has its text as the reason
   */
  public record Because(String title, List<Excerpt> steps) {
    public static final Because NONE = new Because("", List.of());
  }

  public String kind() {
    return cause.kind();
  }

  public boolean checked() {
    return cause.checked();
  }

  /** The content of the patch's file, with a character a byte. */
  public String patch() {
    return cause.patch();
  }

  public boolean proposesEdit() {
    return cause.proposesEdit();
  }

  public boolean offersPatch() {
    return !patchName.isEmpty() && !repeatsPatch;
  }

  public String text() {
    return detail.isEmpty() ? claim : claim + " " + detail;
  }

  /** What its patch is for, to start a sentence with. */
  public String patchPurpose() {
    return proposesEdit() ? "To make this edit" : "To undo it";
  }

  /** Whether an experiment showed why its tests fail. */
  public boolean explains() {
    return checked() && cause.priority() != Cause.Priority.ALREADY_FAILING;
  }
}
