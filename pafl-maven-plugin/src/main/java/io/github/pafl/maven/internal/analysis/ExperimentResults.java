package io.github.pafl.maven.internal.analysis;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import io.github.pafl.agent.internal.journal.Site;
import io.github.pafl.engine.internal.evidence.EvidenceKind;
import io.github.pafl.engine.internal.perturb.Flip;
import io.github.pafl.engine.internal.perturb.Perturbation;
import io.github.pafl.engine.internal.perturb.Potential;
import io.github.pafl.engine.internal.slice.DependenceGraph;
import io.github.pafl.engine.internal.slice.FailingRun;
import io.github.pafl.engine.internal.slice.Slice;
import io.github.pafl.engine.internal.spectrum.BlockSet;
import io.github.pafl.maven.internal.recording.Experiments;
import io.github.pafl.maven.internal.recording.TestResult;
import io.github.pafl.maven.internal.report.ExperimentView;
import io.github.pafl.maven.internal.report.RankedLine;
import io.github.pafl.maven.internal.warning.Warnings;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Works out the slices that follow from a failure's experiments, and puts the findings in words.
 */
final class ExperimentResults {
  private static final int MAX_CRITICAL = 20;

  private final Experiments experiments;
  private final Slice backward;
  private final Perturbation perturbation;
  private final BlockSet unconfirmed;

  ExperimentResults(
      TestResult test,
      Experiments experiments,
      LoadedTrace trace,
      FailingRun run,
      Slice backward,
      FrameIndex lines,
      boolean withValues) {
    this.experiments = experiments;
    this.backward = backward;
    Experiments.InducingInput input = experiments.input();
    Slice relevant =
        experiments.potential().isEmpty()
            ? backward
            : run.slice(Potential.byUse(experiments.potential()), new BitSet());
    perturbation =
        new Perturbation(
            relevant,
            experiments.critical().stream()
                .limit(MAX_CRITICAL)
                .map(
                    flips ->
                        Perturbation.Critical.of(
                            run,
                            flips,
                            "had "
                                + flips.stream()
                                    .map(flip -> describe(flip, trace, run, withValues))
                                    .collect(joining(", and had "))
                                + ", "
                                + test.shortName()
                                + " would have passed"))
                .toList(),
            input == null
                ? null
                : new Perturbation.InducingInput(
                    blocksOf(input.forward(), lines, block -> true),
                    blocksOf(input.chop(), lines, backward.lines()::containsKey),
                    describe(input)));
    Map<Boolean, Set<Integer>> branches =
        experiments.potential().stream()
            .collect(
                Collectors.partitioningBy(
                    Potential::confirmed,
                    Collectors.mapping(
                        p -> trace.graph().statement(p.branch()).block(), Collectors.toSet())));
    unconfirmed =
        BlockSet.of(
            requireNonNull(branches.get(false)).stream()
                .filter(block -> block >= 0 && !requireNonNull(branches.get(true)).contains(block))
                .mapToInt(i -> i)
                .toArray());
  }

  /** Nothing if no experiment could be run. */
  Optional<Perturbation> perturbation() {
    return experiments.obstacle().isEmpty() ? Optional.of(perturbation) : Optional.empty();
  }

  Map<Integer, int[]> potential() {
    return Potential.byUse(experiments.potential());
  }

  ExperimentView view(RankedLines lines) {
    List<ExperimentView.Finding> findings = new ArrayList<>();
    if (!experiments.obstacle().isEmpty()) {
      for (EvidenceKind kind :
          List.of(
              EvidenceKind.CRITICAL_PREDICATE,
              EvidenceKind.RELEVANT_SLICE,
              EvidenceKind.INPUT_CHOP)) {
        findings.add(
            ExperimentView.Finding.missing(
                kind, "No experiment could be run: " + experiments.obstacle() + "."));
      }
      return new ExperimentView(experiments, findings);
    }
    Function<BlockSet, List<RankedLine>> ranked =
        blocks -> lines.among(Arrays.stream(blocks.toArray()));
    for (Perturbation.Critical critical : perturbation.critical()) {
      findings.add(
          new ExperimentView.Finding(
              EvidenceKind.CRITICAL_PREDICATE,
              true,
              "H" + critical.text().substring(1) + ".",
              ranked.apply(critical.predicates()),
              ranked.apply(critical.bidirectional())));
    }
    if (perturbation.critical().isEmpty()) {
      findings.add(
          ExperimentView.Finding.missing(
              EvidenceKind.CRITICAL_PREDICATE, "No critical predicate: " + whyNoCritical() + "."));
    }
    findings.sort(
        Comparator.comparingInt(
            finding -> finding.lines().isEmpty() ? 0 : finding.lines().get(0).rank()));
    findings.add(relevant(lines));
    Perturbation.InducingInput input = perturbation.input();
    findings.add(
        input == null
            ? ExperimentView.Finding.missing(
                EvidenceKind.INPUT_CHOP,
                "No failure-inducing input: " + experiments.noInput() + ".")
            : new ExperimentView.Finding(
                EvidenceKind.INPUT_CHOP,
                true,
                "T" + input.text().substring(1) + ".",
                ranked.apply(input.chop()),
                ranked.apply(input.forward())));
    List<RankedLine> candidates = ranked.apply(perturbation.candidates());
    findings.add(
        candidates.isEmpty()
            ? ExperimentView.Finding.missing(
                EvidenceKind.FAULT_CANDIDATE,
                "The fault candidate set is empty: no line is in all the slices, so each stands on its own.")
            : new ExperimentView.Finding(
                EvidenceKind.FAULT_CANDIDATE,
                true,
                "The fault candidate set, which all the slices share, has "
                    + Warnings.count(candidates.size(), "line")
                    + ".",
                candidates,
                candidates));
    return new ExperimentView(experiments, findings);
  }

  private ExperimentView.Finding relevant(RankedLines lines) {
    Set<Integer> all = perturbation.relevant().lines().keySet();
    List<RankedLine> added =
        lines.among(
            all.stream().filter(block -> !backward.lines().containsKey(block)).mapToInt(i -> i));
    if (added.isEmpty()) {
      return ExperimentView.Finding.missing(
          EvidenceKind.RELEVANT_SLICE,
          "The relevant slice adds no line: no other branch was found to have skipped a write that the slice reads.");
    }
    long doubtful = added.stream().filter(line -> unconfirmed.contains(line.block())).count();
    return new ExperimentView.Finding(
        EvidenceKind.RELEVANT_SLICE,
        true,
        "The relevant slice adds "
            + Warnings.some(added.stream().map(RankedLine::location).toList())
            + ", where a branch skipped a write that the wrong output would have read."
            + (doubtful == 0
                ? ""
                : " Unconfirmed, since the forced run crashed, hung or failed elsewhere: "
                    + Warnings.count((int) doubtful, "line")
                    + "."),
        added,
        lines.among(all.stream().mapToInt(i -> i)));
  }

  private String whyNoCritical() {
    if (experiments.untriedSingles() > 0) {
      return "the budget ended before each execution of a branch had been forced";
    }
    return experiments.tried() == 0
        ? "the trace shows no branch in main code"
        : "no forced branch made the test pass";
  }

  private static String describe(Flip flip, LoadedTrace trace, FailingRun run, boolean withValues) {
    Site site = trace.site(flip.node());
    DependenceGraph graph = trace.graph();
    String where =
        " at "
            + site.code.source.substring(site.code.source.lastIndexOf('/') + 1)
            + ":"
            + site.code.line;
    boolean named = !site.label.isEmpty() && !site.label.equals("...");
    String what =
        site.type == 'Z' ? (named ? site.label : "the condition") + where : "the switch" + where;
    String way =
        site.type != 'Z'
            ? " gone to line " + flip.line()
            : flip.always() ? " gone the other way" : " been " + (graph.value(flip.node()) == 0);
    if (flip.always()) {
      return what + way + " every time";
    }
    int[] executions =
        IntStream.range(run.first(), run.criterion())
            .filter(node -> graph.statementIndex(node) == graph.statementIndex(flip.node()))
            .toArray();
    String turn =
        executions.length == 1
            ? ""
            : " on its "
                + ordinal(Arrays.binarySearch(executions, flip.node()) + 1)
                + " evaluation of "
                + executions.length;
    List<String> values =
        withValues && named
            ? valuesIn(site.label, flip.node(), trace).distinct().toList()
            : List.of();
    return what
        + way
        + turn
        + (values.isEmpty() ? "" : " (with " + String.join(" and ", values) + ")");
  }

  /** Looks through what the compiler adds: the sign of a comparison, and an enum's number. */
  private static Stream<String> valuesIn(String condition, int node, LoadedTrace trace) {
    return operandsOf(node, trace)
        .flatMap(
            operand -> {
              Site site = trace.site(operand);
              boolean sign =
                  site.role == Site.Role.VALUE && site.label.isEmpty() && site.type == 'I';
              if (sign || site.label.endsWith(".ordinal()")) {
                return valuesIn(condition, operand, trace)
                    .filter(value -> sign || value.matches(".+ = [^ ]+"));
              } else if (site.type == 'Z'
                  || trace.text(operand).isEmpty()
                  || site.label.contains("$SwitchMap$")) {
                return Stream.of();
              }
              boolean named = !site.label.isEmpty() && condition.contains(site.label);
              return Stream.of((named ? site.label + " = " : "") + trace.text(operand));
            });
  }

  private static Stream<Integer> operandsOf(int node, LoadedTrace trace) {
    return IntStream.range(0, trace.graph().operandCount(node))
        .map(position -> trace.graph().operand(node, position))
        .filter(operand -> operand >= 0)
        .boxed();
  }

  private static String describe(Experiments.InducingInput input) {
    String where =
        "the input at "
            + input.where().source().substring(input.where().source().lastIndexOf('/') + 1)
            + ":"
            + input.where().number();
    return input.failing().isEmpty()
        ? where + " induces the failure"
        : where
            + " fails as "
            + input.failing()
            + (input.passes() ? " and passes as " : " and no longer fails in that way as ")
            + input.passing()
            + (input.failing().equals(input.original())
                ? ""
                : ", narrowed from " + input.original());
  }

  private static String ordinal(int number) {
    int last = number % 100 / 10 == 1 ? 0 : number % 10;
    return number + (last == 1 ? "st" : last == 2 ? "nd" : last == 3 ? "rd" : "th");
  }

  private static BlockSet blocksOf(
      List<Experiments.Line> places, FrameIndex lines, IntPredicate wanted) {
    return BlockSet.of(
        places.stream()
            .flatMap(line -> lines.find(line.source(), line.number()).stream())
            .mapToInt(i -> i)
            .filter(wanted)
            .toArray());
  }
}
