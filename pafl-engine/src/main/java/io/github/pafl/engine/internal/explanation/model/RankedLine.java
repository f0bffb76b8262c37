package io.github.pafl.engine.internal.explanation.model;

import io.github.pafl.engine.internal.method.spectrum.Place;
import io.github.pafl.engine.internal.ranking.Suspect;
import io.github.pafl.engine.internal.ranking.evidence.Evidence;
import io.github.pafl.engine.internal.ranking.evidence.EvidenceKind;
import io.github.pafl.engine.internal.recording.CodeLine;
import java.util.List;
import java.util.stream.Stream;

/**
 * A line of the ranking.
 *
 * @param file relative to the directory that Maven was started for
 * @param source all the lines of that file, or none if it is missing
 * @param failing the failing tests that ran it
 */
public record RankedLine(
    String file,
    String module,
    CodeLine code,
    List<String> source,
    Suspect suspect,
    Context.Tests failing,
    Context.Tests passing) {
  public RankedLine at(Place place) {
    return new RankedLine(file, module, code, source, suspect.at(place), failing, passing);
  }

  public int number() {
    return code.number();
  }

  public int block() {
    return suspect.place().block();
  }

  public int rank() {
    return suspect.place().rank();
  }

  public String text() {
    return number() >= 1 && number() <= source.size() ? source.get(number() - 1) : "";
  }

  public String fileName() {
    return file.substring(file.lastIndexOf('/') + 1);
  }

  /** As a stack trace has it: {@code Fare.java:9}. */
  public String location() {
    return fileName() + ":" + number();
  }

  public String simpleClassName() {
    return code.className().substring(code.className().lastIndexOf('.') + 1).replace('$', '.');
  }

  /** The method in words. */
  public String member() {
    return switch (code.method()) {
      case "<init>" -> "a constructor";
      case "<clinit>" -> "the static initializer";
      default -> code.method().startsWith("lambda$") ? "a lambda" : code.method() + "()";
    };
  }

  /** "1", or "2-4" for a line of a tie. */
  public String places() {
    return isTied() ? suspect.place().first() + "-" + rank() : Integer.toString(rank());
  }

  public boolean isTied() {
    return suspect.place().first() != rank();
  }

  /** From 4, for the first place, down to 1. By rank, since scores mean little across formulas. */
  public int heat() {
    return suspect.place().first() == 1 ? 4 : rank() <= 5 ? 3 : rank() <= 20 ? 2 : 1;
  }

  public boolean isOnStack() {
    return has(EvidenceKind.STACK_TRACE);
  }

  public boolean isSliced() {
    return has(EvidenceKind.BACKWARD_SLICE);
  }

  public boolean survivesPruning() {
    return has(EvidenceKind.PRUNED_SLICE);
  }

  public boolean has(EvidenceKind kind) {
    return suspect.evidence().stream().anyMatch(e -> e.kind() == kind);
  }

  /** The evidence that moved the line, the most telling first. */
  public List<String> reasons() {
    return reasons(3);
  }

  /** At most so many reasons for the line, and then those against it that weigh as much. */
  public List<String> reasons(int most) {
    List<Evidence> brief = suspect.briefReasons(most);
    boolean anyFor = !brief.get(0).kind().speaksAgainst();
    return brief.stream()
        .map(reason -> (anyFor && reason.kind().speaksAgainst() ? "but " : "") + reason.text())
        .toList();
  }

  /** All its evidence, whatever its weight. */
  public List<String> findings() {
    return Stream.concat(suspect.reasons().stream(), suspect.evidence().stream())
        .map(Evidence::text)
        .distinct()
        .toList();
  }
}
