package io.github.pafl.engine.internal.explanation.model;

import io.github.pafl.engine.internal.recording.TestResult;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * The lines for some failing tests that seem to have one fault, ranked as if no other had failed.
 *
 * @param ranked all of them, best first
 * @param offered those that are worth showing
 * @param slices of the tests that were traced
 * @param showsChances false if another technique or the user's judgments have ordered the lines
 * @param confined whether a cause has narrowed the search to these lines
 */
public record Suspects(
    List<TestResult> tests,
    List<RankedLine> ranked,
    List<RankedLine> offered,
    List<SliceView> slices,
    boolean showsChances,
    boolean confined) {
  public static final Suspects NONE =
      new Suspects(List.of(), List.of(), List.of(), List.of(), false, false);

  /** A list whose first line has less than this chance is seldom worth reading. */
  private static final double A_LEAD = 0.15;

  /** The share of the odds that a method or a class must have to be called probable. */
  private static final double MOST = 0.6;

  /** A suspect is not worth the reader's time if the first is so many times likelier. */
  private static final int FAR_BEHIND = 20;

  public boolean isEmpty() {
    return offered.isEmpty();
  }

  public Suspects with(List<SliceView> own) {
    return new Suspects(tests, ranked, offered, own, showsChances, confined);
  }

  /** The first of the offered lines, as many as their probabilities deserve, up to a limit. */
  public List<Passage> shortlist(int most) {
    return Passage.of(
        offered.stream()
            .limit(most)
            .takeWhile(
                line ->
                    !showsChances
                        || line.suspect().share() * FAR_BEHIND >= offered.get(0).suspect().share())
            .toList());
  }

  /** The shortlist, but where no line is a lead only the best line of the likeliest method. */
  public List<Passage> worthReading(int most) {
    return methodOnly().map(line -> Passage.of(List.of(line))).orElseGet(() -> shortlist(most));
  }

  /** Says that the lines are guesses, with the method or the class that is likely, if one is. */
  public Optional<String> doubt() {
    if (isEmpty() || leadsWith(Report.LIKELY)) {
      return Optional.empty();
    }
    Optional<String> place =
        likeliest(ranked, RankedLine::qualifiedName, MOST)
            .filter(line -> !line.code().method().endsWith("init>"))
            .map(RankedLine::shortName)
            .or(
                () ->
                    likeliest(ranked, line -> line.code().names().className(), MOST)
                        .map(RankedLine::simpleClassName));
    return Optional.of(
        (leadsWith(0.5)
                ? "The first line leads, but it is still a guess."
                : "No line is far ahead, so take these as guesses.")
            + place.map(name -> " The fault is probably in " + name + ".").orElse(""));
  }

  /**
   * The best line of the likeliest method. Present only if no line is a lead, so that no list is
   * due.
   */
  public Optional<RankedLine> methodOnly() {
    return confined
            || !showsChances
            || isEmpty()
            || offered.get(0).suspect().probability() >= A_LEAD
        ? Optional.empty()
        : likeliest(offered, RankedLine::qualifiedName, 0);
  }

  /** The line that every page and the console lead with. There must be one. */
  public RankedLine best() {
    return methodOnly().orElse(offered.get(0));
  }

  /** How the first suspect reaches a failure, or else how the best line of some slice does. */
  public SliceView.@Nullable Chain chain() {
    SliceView.Chain first = isEmpty() ? null : chainOf(best());
    return first != null
        ? first
        : slices.stream()
            .filter(SliceView::reachesMain)
            .map(SliceView::chain)
            .findFirst()
            .orElse(null);
  }

  /** The chain or, where several assertions of its test have failed, one for each of those. */
  public List<SliceView.Chain> chainsToShow() {
    SliceView.Chain chain = chain();
    return chain == null
        ? List.of()
        : slices.stream()
            .filter(slice -> slice.test().equals(chain.test()) && !slice.ofChecks().isEmpty())
            .map(SliceView::ofChecks)
            .findFirst()
            .orElse(List.of(chain));
  }

  /** How a top suspect reaches one of these failures, or null if it is in no slice of theirs. */
  public SliceView.@Nullable Chain chainOf(RankedLine line) {
    return slices.stream()
        .map(slice -> slice.chains().get(line.block()))
        .filter(Objects::nonNull)
        .min(Comparator.comparingInt(chain -> chain.steps().size()))
        .orElse(null);
  }

  /** The slices that hold no main code, which the reader must hear of first. */
  public List<SliceView> slicesElsewhere() {
    return slices.stream().filter(slice -> !slice.reachesMain()).toList();
  }

  boolean leadsWith(double probability) {
    return !isEmpty()
        && !offered.get(0).isTied()
        && offered.get(0).suspect().probability() >= probability;
  }

  /** The best line of the group that has the most odds, if it has more than a share of all. */
  private static Optional<RankedLine> likeliest(
      List<RankedLine> lines, Function<RankedLine, String> group, double least) {
    Map<String, Double> shares =
        lines.stream()
            .collect(
                Collectors.groupingBy(
                    group, Collectors.summingDouble(line -> line.suspect().share())));
    double all = shares.values().stream().mapToDouble(share -> share).sum();
    ToDoubleFunction<RankedLine> ofGroup = line -> shares.getOrDefault(group.apply(line), 0.0);
    return lines.stream()
        .max(Comparator.comparingDouble(ofGroup))
        .filter(line -> ofGroup.applyAsDouble(line) > least * all);
  }
}
