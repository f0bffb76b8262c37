package io.github.pafl.maven.internal.rerun;

import io.github.pafl.engine.internal.perturb.Flip;
import io.github.pafl.engine.internal.perturb.Potential;
import io.github.pafl.engine.internal.perturb.PredicateSearch;
import io.github.pafl.engine.internal.perturb.RelevantSlicing;
import io.github.pafl.engine.internal.perturb.Response;
import io.github.pafl.engine.internal.slice.FailingRun;
import io.github.pafl.maven.internal.analysis.LoadedTrace;
import io.github.pafl.maven.internal.recording.Experiments;
import io.github.pafl.maven.internal.structure.ClassPath;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The experiments on one failure, in the order of their worth. */
final class Inquiry {
  /** The shares of its time by which the first search of single executions, and the inputs, end. */
  private static final double SINGLES = 0.4;

  private static final double INPUTS = 0.8;
  private static final int MAX_TRACED_CONFIRMATIONS = 30;

  /** Reads the trace that the last experiment left, if it left one. */
  interface Traces {
    Optional<LoadedTrace> take();
  }

  private final Bench bench;
  private final LoadedTrace trace;
  private final FailingRun run;
  private final ClassPath classes;
  private final TracedCode code;
  private final Traces traces;
  private final BitSet slice;
  private final PredicateSearch search;
  private int tracedConfirmations;

  Inquiry(Bench bench, LoadedTrace trace, ClassPath classes, Traces traces) {
    this.bench = bench;
    this.trace = trace;
    this.classes = classes;
    this.traces = traces;
    run = trace.run(0);
    code = new TracedCode(trace, classes);
    slice = run.nodes(Map.of());
    search =
        new PredicateSearch(
            run,
            slice,
            code::alternatives,
            flips -> bench.force(flips.stream().map(code::forceOf).toList()));
  }

  Experiments run(InputSearch inputs) {
    search.searchSingles(() -> bench.usedShare() < SINGLES);
    List<Potential> potential = RelevantSlicing.of(run, code, this::effectOf);
    Optional<Experiments.InducingInput> input =
        inputs.search(trace, slice, () -> bench.usedShare() < INPUTS);
    if (search.critical().isEmpty()) {
      search.searchSingles(() -> bench.usedShare() < INPUTS);
    }
    search.searchWholeBranches();
    search.searchPairs();
    search.searchSingles(() -> search.critical().isEmpty());
    return new Experiments(
        "",
        search.critical(),
        potential,
        input.orElse(null),
        input.isPresent() ? "" : inputs.whyNone(),
        bench.responses(),
        search.untriedSingles());
  }

  private RelevantSlicing.Effect effectOf(int branch) {
    RelevantSlicing.Effect best = RelevantSlicing.Effect.NONE;
    for (Flip flip : code.alternatives(branch)) {
      Response response = search.force(flip);
      if (response == Response.PASSED
          || response == Response.OTHER_VALUE
          || (response == Response.UNCHANGED && !slice.get(branch) && joinsSlice(flip))) {
        return RelevantSlicing.Effect.CONFIRMED;
      } else if (response != Response.UNCHANGED && response != Response.UNTRIED) {
        best = RelevantSlicing.Effect.UNKNOWN;
      }
    }
    return best;
  }

  /** The test may fail the same way although the other side wrote what it read. A trace tells. */
  private boolean joinsSlice(Flip flip) {
    if (tracedConfirmations++ >= MAX_TRACED_CONFIRMATIONS || bench.usedShare() > INPUTS) {
      return false;
    }
    bench.run(List.of(code.forceOf(flip)), null, true);
    return traces
        .take()
        .map(
            forced -> {
              int node = new TracedCode(forced, classes).counterpart(code, flip.node());
              return node >= 0 && forced.run(0).nodes(Map.of()).get(node);
            })
        .orElse(false);
  }
}
