package io.github.pafl.maven.internal.rerun;

import io.github.pafl.agent.internal.journal.Experiment;
import io.github.pafl.agent.internal.journal.Input;
import io.github.pafl.agent.internal.journal.Site;
import io.github.pafl.engine.internal.perturb.DeltaDebugging;
import io.github.pafl.engine.internal.slice.DependenceGraph;
import io.github.pafl.engine.internal.slice.FailingRun;
import io.github.pafl.maven.internal.analysis.LoadedTrace;
import io.github.pafl.maven.internal.recording.Experiments;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;

/** Narrows the inputs of a failure that can be recognised without an expected value. */
final class InputSearch {
  private static final int MAX_INPUTS = 6;

  private final Bench bench;
  private final List<Input> inputs;
  private final Inquiry.Traces traces;
  private final boolean passesOnAnotherRow;
  private String whyNone = "";

  InputSearch(Bench bench, List<Input> inputs, Inquiry.Traces traces, boolean passesOnAnotherRow) {
    this.bench = bench;
    this.inputs = inputs;
    this.traces = traces;
    this.passesOnAnotherRow = passesOnAnotherRow;
  }

  String whyNone() {
    return whyNone;
  }

  Optional<Experiments.InducingInput> search(
      LoadedTrace trace, BitSet slice, BooleanSupplier goOn) {
    int thrower = throwerOf(trace);
    boolean thrownInMain =
        thrower >= 0
            && trace.site(thrower).role == Site.Role.THROW
            && trace.site(thrower).code.main;
    List<Input> parameters = inputs.stream().filter(InputSearch::isParameter).toList();
    // A parameter that main code never gets is an expected value.
    boolean property =
        passesOnAnotherRow
            && !parameters.isEmpty()
            && parameters.stream().allMatch(this::isHandedOn);
    if (!thrownInMain && !property) {
      whyNone =
          "with another input, this failure could not be recognised without an expected value";
      return Optional.empty();
    }
    List<Input> candidates =
        Stream.concat(
                inputs.stream()
                    .filter(
                        input ->
                            thrownInMain
                                && !isParameter(input)
                                && sourcesOf(trace, input).intersects(slice))
                    .sorted(Comparator.comparingInt(input -> -input.node)),
                property ? parameters.stream() : Stream.of())
            .sorted(Comparator.comparing(input -> input.shape))
            .limit(MAX_INPUTS)
            .toList();
    for (Input input : candidates) {
      DeltaDebugging debugging =
          new DeltaDebugging(
              parts ->
                  goOn.getAsBoolean()
                      ? test(input, parts, thrownInMain)
                      : DeltaDebugging.Result.UNTRIED);
      Optional<Experiments.InducingInput> found =
          (input.shape == Input.Shape.SEQUENCE
                  ? debugging.ofSequence((int) input.size)
                  : debugging.ofNumber(input.size))
              .flatMap(
                  difference -> describe(input, difference, thrownInMain ? reasonOf(trace) : ""));
      if (found.isPresent()) {
        return found;
      }
    }
    whyNone =
        candidates.isEmpty()
            ? "the failure depends on no string, number, array or collection that the test hands to main code"
            : goOn.getAsBoolean()
                ? "no smaller input was found that fails in the same way beside one that does not"
                : "the budget ended first";
    return Optional.empty();
  }

  private DeltaDebugging.Result test(Input input, List<Long> parts, boolean thrownInMain) {
    return switch (bench.change(changeOf(input, parts))) {
      case UNCHANGED, OTHER_VALUE ->
          !thrownInMain || bench.threwTheSame(input.text)
              ? DeltaDebugging.Result.FAILS
              : DeltaDebugging.Result.UNRESOLVED;
      case PASSED -> DeltaDebugging.Result.PASSES;
      // The test expects what the original input should have given.
      case OTHER_CHECK ->
          thrownInMain ? DeltaDebugging.Result.PASSES : DeltaDebugging.Result.UNRESOLVED;
      case CRASHED, HUNG, BLOCKED -> DeltaDebugging.Result.UNRESOLVED;
      case UNTRIED -> DeltaDebugging.Result.UNTRIED;
    };
  }

  /** The chop is taken in the run of the minimal input, where little but the difference is left. */
  private Optional<Experiments.InducingInput> describe(
      Input input, DeltaDebugging.Difference difference, String reason) {
    List<Input> passing = bench.run(List.of(), changeOf(input, difference.passing()), false).inputs;
    List<Input> failing = bench.run(List.of(), changeOf(input, difference.failing()), true).inputs;
    LoadedTrace trace = traces.take().orElse(null);
    if (trace == null
        || passing.isEmpty()
        || failing.isEmpty()
        || !(reason.isEmpty() || reason.equals(reasonOf(trace)))) {
      return Optional.empty();
    }
    FailingRun run = trace.run(0);
    BitSet sources = sourcesOf(trace, failing.get(0));
    if (sources.isEmpty()) {
      return Optional.empty();
    }
    BitSet forward = trace.graph().forwardSlice(sources, run.criterion());
    BitSet chop = run.nodes(Map.of());
    chop.and(forward);
    return Optional.of(
        new Experiments.InducingInput(
            lineOf(trace.site(sources.nextSetBit(0))),
            input.text,
            failing.get(0).text,
            passing.get(0).text,
            linesOf(trace, forward),
            linesOf(trace, chop),
            bench.passes(changeOf(input, difference.passing()))));
  }

  private static int throwerOf(LoadedTrace trace) {
    int thrower = trace.graph().operand(trace.run(0).criterion(), 0);
    // An assertion such as assertDoesNotThrow only passes the exception on.
    boolean passedOn =
        thrower >= 0
            && trace.site(thrower).role == Site.Role.FAILED_CHECK
            && trace.graph().operandCount(thrower) > 0;
    return passedOn ? trace.graph().operand(thrower, 0) : thrower;
  }

  /** What threw, and the condition that led there. One throw may serve several conditions. */
  private static String reasonOf(LoadedTrace trace) {
    int thrower = throwerOf(trace);
    if (thrower < 0) {
      return "none";
    }
    int control = trace.graph().control(thrower);
    return TracedCode.placeOf(trace.site(thrower))
        + (control >= 0 && trace.site(control).role == Site.Role.BRANCH
            ? " " + TracedCode.placeOf(trace.site(control))
            : "");
  }

  /** Whether an equal value goes to a call after the test has been given this one. */
  private boolean isHandedOn(Input parameter) {
    return inputs.stream()
        .anyMatch(
            input ->
                !isParameter(input)
                    && input.size == parameter.size
                    && input.text.equals(parameter.text));
  }

  /** The nodes with which an input enters the run. */
  private static BitSet sourcesOf(LoadedTrace trace, Input input) {
    BitSet sources = new BitSet();
    DependenceGraph graph = trace.graph();
    int arguments = 0;
    for (int node = input.node; node < Math.min(graph.size(), input.node + 10_000); node++) {
      Site site = trace.site(node);
      if (isParameter(input)) {
        // A parameter has no node of its own, so it is known by being passed on from none.
        sources.set(
            node, site.role == Site.Role.ARGUMENT && !site.code.main && graph.operand(node, 0) < 0);
      } else if (TracedCode.placeOf(site).equals(input.instruction())
          && (site.role == Site.Role.ARGUMENT
              ? arguments++ == input.position()
              : site.role == Site.Role.VALUE || site.role == Site.Role.WRITE)) {
        sources.set(node);
        break;
      }
    }
    return sources;
  }

  private static boolean isParameter(Input input) {
    return input.instruction().endsWith("@" + Input.PARAMETER);
  }

  private static Experiment.Change changeOf(Input input, List<Long> parts) {
    return new Experiment.Change(
        input.place, input.occurrence, parts.stream().mapToLong(Long::longValue).toArray());
  }

  private static List<Experiments.Line> linesOf(LoadedTrace trace, BitSet nodes) {
    return nodes.stream()
        .mapToObj(trace::site)
        .distinct()
        .filter(site -> site.code.main && site.code.line > 0)
        .map(InputSearch::lineOf)
        .distinct()
        .toList();
  }

  private static Experiments.Line lineOf(Site site) {
    return new Experiments.Line(site.code.source, site.code.line);
  }
}
