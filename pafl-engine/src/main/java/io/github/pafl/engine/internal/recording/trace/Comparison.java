package io.github.pafl.engine.internal.recording.trace;

import io.github.pafl.agent.internal.bytecode.Access;
import io.github.pafl.agent.internal.journal.Site;
import io.github.pafl.engine.internal.method.flow.SourceNames;
import io.github.pafl.engine.internal.method.slice.DualSlice;
import io.github.pafl.engine.internal.recording.Finding;
import io.github.pafl.engine.internal.recording.Location;
import io.github.pafl.engine.internal.recording.Wording;
import io.github.pafl.engine.internal.recording.code.Accesses;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Says why a test failed, by how its run differs from one that passed. */
public final class Comparison {
  /**
   * What sets the passing run apart.
   *
   * @param words complete "it was 5 ..."
   * @param byChance whether the clock and random numbers are what was varied
   */
  public record Contrast(String words, boolean byChance) {
    public static final Contrast BEFORE = new Contrast("before", false);
  }

  private final TracedRun failing;
  private final AlignedRuns runs;
  private final Contrast contrast;
  private final List<Integer> way;

  /** Values that name one of the directories differ only in where a run has its files. */
  public Comparison(
      TracedRun failing, TracedRun passing, Contrast contrast, List<String> directories) {
    this.failing = failing;
    this.contrast = contrast;
    runs = new AlignedRuns(failing.trace(), failing.run(), passing.trace(), passing.run());
    way =
        new DualSlice(
                failing.run(),
                passing.run(),
                runs.alignment(),
                (node, partner) -> {
                  DualSlice.Likeness likeness = runs.compare(node, partner);
                  if (likeness != DualSlice.Likeness.DIFFERENT) {
                    return likeness;
                  } else if (Stream.of(failing.trace().text(node), runs.passingValueOf(node))
                      .allMatch(text -> directories.stream().anyMatch(text::contains))) {
                    return DualSlice.Likeness.SAME;
                  }
                  return !contrast.byChance
                          && failing.accessOf(node).filter(Comparison::isChance).isPresent()
                      ? DualSlice.Likeness.CHANCE
                      : likeness;
                })
            .way();
  }

  public TracedRun failing() {
    return failing;
  }

  /** The node of the first difference on which the failure depends, if there is one. */
  public Optional<Integer> firstDifference() {
    return way.stream().findFirst();
  }

  /** The first difference, one on the way, and the last, each on a line of its own. */
  public List<Finding.Step> steps() {
    Map<Location, Finding.Step> byLine = new LinkedHashMap<>();
    Set<Wording> said = new HashSet<>();
    for (int node : way) {
      if (byLine.isEmpty() || runs.alignment().inPassing(node) >= 0 || isThrow(node)) {
        failing
            .step(node, words -> sentence(node, words))
            .filter(step -> !step.text().text().isEmpty() && said.add(step.text()))
            .ifPresent(step -> byLine.putIfAbsent(step.place(), step));
      }
    }
    List<Finding.Step> all = List.copyOf(byLine.values());
    return IntStream.of(0, all.size() / 2, all.size() - 1)
        .filter(index -> !all.isEmpty())
        .distinct()
        .mapToObj(all::get)
        .toList();
  }

  /** It is "" for a value that the source has no name for. */
  private String sentence(int node, NodeWording words) {
    Site site = failing.trace().site(node);
    String name =
        site.role == Site.Role.RETURN
            ? new SourceNames(site.code.className, site.code.method).method() + "()"
            : words.name(node);
    boolean paired = runs.alignment().inPassing(node) >= 0;
    if (isThrow(node)) {
      String throwing = "throws " + failing.thrownAt(node) + ".";
      String then =
          runs.passingThrewAt(node) ? ("threw " + runs.passingValueOf(node)).strip() : "returned";
      return paired && name.endsWith(")")
          ? name + " " + then + " " + contrast.words + ", and now " + throwing
          : "This line " + throwing;
    } else if (name.isEmpty()) {
      return "";
    } else if (!paired) {
      return words.sentence(node) + ".";
    } else if (runs.passingThrewAt(node)) {
      return name + " threw " + contrast.words + ", and now returns.";
    }
    String now = words.value(node);
    if (now.isEmpty()) {
      return name + " is not what it was " + contrast.words + ".";
    }
    boolean isCondition = site.role == Site.Role.BRANCH;
    String form =
        !isCondition && name.endsWith(")")
            ? "%s gave %s %s, and now gives %s%s."
            : "%s was %s %s, and now is %s%s.";
    return form.formatted(
        name,
        isCondition ? String.valueOf(!words.holds(node)) : runs.passingValueOf(node),
        contrast.words,
        now,
        isCondition ? words.operandsOf(node) : "");
  }

  private boolean isThrow(int node) {
    return failing.trace().site(node).role == Site.Role.THROW;
  }

  private static boolean isChance(Accesses.At at) {
    return at.isChance() || at.type() == Access.Type.HASH;
  }
}
