package io.github.pafl.engine.internal.explanation.model;

import io.github.pafl.engine.internal.method.spectrum.Place;
import io.github.pafl.engine.internal.ranking.Suspect;
import io.github.pafl.engine.internal.ranking.evidence.Evidence;
import io.github.pafl.engine.internal.ranking.evidence.EvidenceKind;
import io.github.pafl.engine.internal.recording.CodeLine;
import io.github.pafl.engine.internal.recording.Failure;
import java.util.List;
import java.util.stream.Stream;

/**
 * A line of the ranking.
 *
 * @param file relative to the directory that Maven was started for
 * @param fileLabel its name, with as much of its path as tells it from others
 * @param source all the lines of that file, or none if it is missing
 * @param failing the failing tests that ran it
 */
public record RankedLine(
    String file,
    String fileLabel,
    String module,
    CodeLine code,
    List<String> source,
    Suspect suspect,
    Context.Tests failing,
    Context.Tests passing) {
  public RankedLine at(Place place) {
    return as(suspect.at(place));
  }

  /** The same line in another ranking. */
  public RankedLine as(Suspect other) {
    return new RankedLine(file, fileLabel, module, code, source, other, failing, passing);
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

  /** {@code Fare.java:9}, or {@code shop/Fare.java:9} if there is another. */
  public String location() {
    return fileLabel + ":" + number();
  }

  public String simpleClassName() {
    return code.names().simpleClassName();
  }

  /** The method in words. */
  public String member() {
    String method = code.names().method();
    return switch (method) {
      case "<init>" -> "a constructor";
      case "<clinit>" -> "the static initializer";
      default -> method.startsWith("lambda$") ? "a lambda" : method + "()";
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

  /** The method by its qualified name, as a person would write it. */
  public String qualifiedName() {
    return code.names().className().replace('$', '.') + "." + code.names().enclosingMethod();
  }

  /** {@code Fare.total}. */
  public String shortName() {
    return simpleClassName() + "." + code.names().enclosingMethod();
  }

  /** "48%", the chance that it is at fault. */
  public String chance() {
    return percent(suspect.probability());
  }

  /** Nothing that is only estimated is shown as certain. */
  public static String percent(double chance) {
    return chance < 0.005 ? "<1%" : Math.min(99, Math.round(100 * chance)) + "%";
  }

  /**
   * One sentence with at most so many reasons for the line, and those against it that weigh as
   * much.
   */
  public String why(int most) {
    StringBuilder text = new StringBuilder("Line " + number() + " ");
    List<Evidence> brief = suspect.briefReasons(most);
    for (int i = 0; i < brief.size(); i++) {
      boolean turns =
          i > 0 && brief.get(i).kind().speaksAgainst() && !brief.get(i - 1).kind().speaksAgainst();
      text.append(i == 0 ? "" : turns ? ". But it " : ". It ").append(clauseOf(brief.get(i)));
    }
    return text + ".";
  }

  private static String clauseOf(Evidence evidence) {
    return (evidence.kind() == EvidenceKind.COVERAGE ? "is " : "")
        + Failure.cut(evidence.text(), 300);
  }

  /** All its evidence, whatever its weight. */
  public List<String> findings() {
    return Stream.concat(suspect.reasons().stream(), suspect.evidence().stream())
        .filter(suspect::stands)
        .map(RankedLine::clauseOf)
        .distinct()
        .toList();
  }
}
