package io.github.pafl.engine.internal.explanation;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toSet;

import io.github.pafl.engine.internal.explanation.model.RankedLine;
import io.github.pafl.engine.internal.method.spectrum.DistinctVector;
import io.github.pafl.engine.internal.method.spectrum.IndexSet;
import io.github.pafl.engine.internal.method.spectrum.Place;
import io.github.pafl.engine.internal.ranking.Suspect;
import io.github.pafl.engine.internal.ranking.evidence.EvidenceKind;
import io.github.pafl.engine.internal.ranking.recorded.BuildSpectrum;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Decides which of the ranked lines are worth showing to someone who looks for the fault. */
final class Leads {
  /**
   * A brace, an annotation, or the head of a class. Compilers give them instructions, but they do
   * nothing.
   */
  private static final Pattern NO_STATEMENT =
      Pattern.compile(
          "[{}();\\s]*+|(@[\\w.]++(\\(.*\\))?\\s*+)++|(?!.*[;=])([\\w@\\s]*\\s)?(class|interface|enum|record|object)\\s.*");

  private static final Pattern CONSTRUCTOR =
      Pattern.compile(
          "((public|protected|private)\\s++)?[A-Z]\\w*+\\s*+(\\([^;{=]*+)?(\\{\\s*+}?)?");

  private static final Set<EvidenceKind> TIES =
      EnumSet.of(
          EvidenceKind.STACK_TRACE,
          EvidenceKind.BACKWARD_SLICE,
          EvidenceKind.RELEVANT_SLICE,
          EvidenceKind.CRITICAL_PREDICATE,
          EvidenceKind.CHANGED,
          EvidenceKind.CHECKED_CHANGE);

  private Leads() {}

  static boolean isStatement(RankedLine line) {
    String code = line.text().replaceFirst("\\s//.*", "").strip();
    return line.text().isEmpty()
        || code.length() > 300
        || line.has(EvidenceKind.CHECKED_CHANGE)
        || !(NO_STATEMENT.matcher(code).matches()
            || (line.code().method().equals("<init>") && CONSTRUCTOR.matcher(code).matches()));
  }

  /** The same suspects, with the statements before all else. */
  static List<Suspect> statementsFirst(List<RankedLine> lines) {
    Map<Boolean, List<RankedLine>> parts =
        lines.stream().collect(Collectors.partitioningBy(Leads::isStatement));
    List<RankedLine> first = requireNonNull(parts.get(true));
    List<RankedLine> last = requireNonNull(parts.get(false));
    if (first.isEmpty() || last.isEmpty()) {
      return lines.stream().map(RankedLine::suspect).toList();
    }
    double best = scoreOf(first.get(0));
    double lowest = scoreOf(first.get(first.size() - 1));
    List<Suspect> suspects = new ArrayList<>();
    append(first, best > 0 ? 1 / best : 1, suspects);
    append(last, best > 0 ? lowest / best / 2 : 0, suspects);
    return suspects;
  }

  private static void append(List<RankedLine> lines, double factor, List<Suspect> suspects) {
    for (List<RankedLine> tie :
        lines.stream()
            .collect(Collectors.groupingBy(RankedLine::rank, TreeMap::new, Collectors.toList()))
            .values()) {
      int before = suspects.size();
      tie.forEach(
          line ->
              suspects.add(
                  line.suspect()
                      .at(
                          new Place(
                              line.block(),
                              before + 1,
                              before + tie.size(),
                              Math.min(1, factor * scoreOf(line))))));
    }
  }

  private static double scoreOf(RankedLine line) {
    return line.suspect().place().score();
  }

  /**
   * Empty if nothing ties any line to the failures.
   *
   * @param traced whether all of them have traces, so that a line outside those has been cleared
   */
  static List<RankedLine> offered(List<RankedLine> lines, BuildSpectrum spectrum, boolean traced) {
    Optional<IndexSet> common = runByAllClassmates(spectrum);
    // A branch is in no slice of what it wrongly skipped.
    Predicate<RankedLine> tied =
        line ->
            TIES.stream().anyMatch(line::has)
                || !(line.code().method().endsWith("init>")
                    ? traced || line.passing().count() > 0
                    : traced
                        && !spectrum.structure().branches(line.block())
                        && common.filter(all -> all.contains(line.block())).isPresent());
    List<RankedLine> statements = lines.stream().filter(Leads::isStatement).toList();
    int best = statements.stream().filter(tied).mapToInt(RankedLine::rank).findFirst().orElse(0);
    // What the ranking puts above a real lead is not there for want of better.
    return statements.stream()
        .filter(line -> line.rank() <= best || (!traced && best > 0) || tied.test(line))
        .toList();
  }

  /** What every passing test of the failures' classes runs too is their fixture. */
  private static Optional<IndexSet> runByAllClassmates(BuildSpectrum spectrum) {
    Set<String> classes =
        spectrum.failures().stream().map(test -> test.id().testClass()).collect(toSet());
    return spectrum.matrix().vectors().stream()
        .map(DistinctVector::blocks)
        .filter(
            blocks ->
                spectrum.testsOf(blocks).passing().stream()
                    .anyMatch(test -> classes.contains(test.id().testClass())))
        .reduce((one, other) -> one.without(one.without(other)));
  }
}
