package io.github.pafl.it;

import io.github.pafl.it.bugs.accuracy.AccuracyBenchmark;
import io.github.pafl.it.bugs.accuracy.BaselineBenchmark;
import io.github.pafl.it.bugs.accuracy.ChangeWeightBenchmark;
import io.github.pafl.it.bugs.accuracy.FeedbackBenchmark;
import io.github.pafl.it.bugs.breakage.BreakageBenchmark;
import io.github.pafl.it.bugs.breakage.SituationBenchmark;
import io.github.pafl.it.bugs.cause.CauseBenchmark;
import io.github.pafl.it.bugs.cost.AnswerBenchmark;
import io.github.pafl.it.bugs.cost.CostBenchmark;
import io.github.pafl.it.bugs.cost.ExperimentBenchmark;
import io.github.pafl.it.bugs.cost.ScaleBenchmark;
import io.github.pafl.it.bugs.perturb.FixBenchmark;
import io.github.pafl.it.bugs.perturb.PerturbBenchmark;
import io.github.pafl.it.bugs.question.InspectBenchmark;
import io.github.pafl.it.bugs.question.QuestionBenchmark;
import io.github.pafl.it.bugs.regression.RegressionBenchmark;
import io.github.pafl.it.bugs.seeding.SeededBugs;
import io.github.pafl.it.bugs.shared.BugBuilds;
import io.github.pafl.it.bugs.trace.SliceBenchmark;
import io.github.pafl.it.bugs.trace.TracerCheck;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;

/** Runs the benchmark that the first argument names. */
public final class Benchmarks {
  private interface Benchmark {
    void run() throws IOException;
  }

  private Benchmarks() {}

  /**
   * Takes the benchmark's name, its input if it needs any, and directories for plots and builds.
   */
  public static void main(String[] arguments) throws IOException {
    Locale.setDefault(Locale.ROOT);
    Path plots = Files.createDirectories(Path.of(arguments[2]));
    Path data = Path.of(arguments[1]);
    Path work = Path.of(arguments[3]).toAbsolutePath();
    Path bugs = Path.of("it", "bugs");
    Path manifest = Files.isRegularFile(data) ? data : bugs.resolve("bugs.json");
    BugBuilds traced = new BugBuilds(manifest, work, "trace");
    BugBuilds perturbed = new BugBuilds(manifest, work, "perturb");
    Map<String, Benchmark> all = new TreeMap<>();
    all.put("spectra", () -> SpectraBenchmark.run(data, plots));
    all.put("diagnosis", DiagnosisBenchmark::runAtScale);
    all.put("agreement", DiagnosisBenchmark::runAgreement);
    all.put("synthetic", () -> SyntheticStudy.run(plots));
    all.put("slices", () -> SliceBenchmark.run(traced));
    all.put("perturb", () -> PerturbBenchmark.run(perturbed));
    all.put("seed", () -> SeededBugs.seed(traced));
    all.put("seed-small", () -> SeededBugs.seedSmall(traced, bugs.resolve("small")));
    all.put("seed-small-perturb", () -> SeededBugs.seedSmall(perturbed, bugs.resolve("small")));
    all.put("fixes", () -> FixBenchmark.run(perturbed));
    all.put("record", traced::record);
    all.put("baseline", () -> BaselineBenchmark.run(traced, data.toAbsolutePath()));
    all.put("set-aside", () -> AccuracyBenchmark.runOnSetAside(traced, traced));
    all.put("set-aside-perturb", () -> AccuracyBenchmark.runOnSetAside(traced, perturbed));
    all.put("accuracy", () -> AccuracyBenchmark.run(traced));
    all.put("accuracy-perturb", () -> AccuracyBenchmark.runWithExperiments(traced, perturbed));
    Path application = Path.of("it", "applications", "bikehire");
    all.put("breakages", () -> BreakageBenchmark.run(application, work));
    all.put("situations", () -> SituationBenchmark.run(application, work));
    all.put("causes", () -> CauseBenchmark.run(Path.of("it", "scenarios"), work));
    all.put(
        "reasons",
        () -> CauseBenchmark.runWithJupiter(Path.of("it", "scenarios", "reasons"), work));
    all.put("regressions", () -> RegressionBenchmark.run(traced));
    all.put("change-weight", () -> ChangeWeightBenchmark.run(traced));
    all.put("ablation", () -> AccuracyBenchmark.runAblation(traced));
    all.put("questions", () -> QuestionBenchmark.run(traced));
    all.put("inspect", () -> InspectBenchmark.run(traced));
    all.put("feedback", () -> FeedbackBenchmark.run(traced));
    all.put("tracer", () -> TracerCheck.run(traced));
    all.put("long-trace", () -> ScaleBenchmark.runLongTrace(work));
    all.put("experiments", () -> ExperimentBenchmark.run(Path.of("it", "demo").toAbsolutePath()));
    all.put("cost", () -> CostBenchmark.runOnBug(traced, System.getProperty("it.bug", "")));
    all.put("cost-reactor", () -> CostBenchmark.runOnGenerated(work, "reactor", 50, 1, 10));
    all.put("cost-classes", () -> CostBenchmark.runOnGenerated(work, "classes", 1, 2000, 10));
    all.put("cost-loop", () -> CostBenchmark.runOnGenerated(work, "loop", 1, 1, 1_000_000_000));
    all.put("answer", () -> AnswerBenchmark.run(traced));
    all.put("mutants", () -> AnswerBenchmark.runMutants(traced));
    all.put("scale-changes", () -> ScaleBenchmark.runOnChanges(work));
    all.put("scale", () -> ScaleBenchmark.run(work));
    all.put("ranking", () -> org.openjdk.jmh.Main.main(new String[] {"RankingBenchmark"}));
    for (String name : arguments[0].split(",", -1)) {
      Benchmark benchmark = all.get(name);
      if (benchmark == null) {
        throw new IllegalArgumentException("The benchmarks are: " + all.keySet());
      }
      benchmark.run();
    }
  }
}
