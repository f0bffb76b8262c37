package io.github.pafl.it.bugs;

import static java.util.Objects.requireNonNull;

import io.github.pafl.engine.internal.evidence.EvidenceKind;
import io.github.pafl.maven.internal.report.ExperimentView;
import io.github.pafl.maven.internal.report.RankedLine;
import io.github.pafl.maven.internal.report.Report;
import io.github.pafl.maven.internal.settings.Names;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;

/**
 * How often each kind of evidence is found for real bugs, its size, and whether it has the fault.
 */
public final class PerturbBenchmark {
  private static final List<String> KINDS =
      List.of(
          "backward-slice",
          "relevant-slice",
          "critical-predicate",
          "bidirectional-slice",
          "input-chop",
          "fault-candidate");

  private record Row(
      Bug bug, long executed, Map<String, Set<RankedLine>> found, int experiments, double seconds) {
    boolean holds(String kind) {
      return found.getOrDefault(kind, Set.of()).stream().anyMatch(bug::isAt);
    }

    double share(String kind) {
      return 100.0 * found.getOrDefault(kind, Set.of()).size() / executed;
    }
  }

  private PerturbBenchmark() {}

  public static void run(BugBuilds builds) throws IOException {
    List<Row> rows = new ArrayList<>();
    for (Bug bug : builds.all()) {
      Report report = builds.report(bug);
      Map<String, Set<RankedLine>> found = new HashMap<>();
      Function<String, Set<RankedLine>> lines =
          kind ->
              found.computeIfAbsent(kind, k -> Collections.newSetFromMap(new IdentityHashMap<>()));
      List<ExperimentView> views =
          report.ranking().experimented().stream()
              .map(slice -> requireNonNull(slice.experiments()))
              .toList();
      report
          .ranking()
          .slices()
          .forEach(slice -> lines.apply("backward-slice").addAll(slice.lines()));
      for (ExperimentView.Finding finding :
          views.stream()
              .flatMap(view -> view.findings().stream())
              .filter(ExperimentView.Finding::found)
              .toList()) {
        lines
            .apply(Names.of(finding.kind()))
            .addAll(
                finding.kind() == EvidenceKind.RELEVANT_SLICE ? finding.slice() : finding.lines());
        if (finding.kind() == EvidenceKind.CRITICAL_PREDICATE) {
          lines.apply("bidirectional-slice").addAll(finding.slice());
        }
      }
      Row row =
          new Row(
              bug,
              report.lines().stream().filter(line -> line.failing().count() > 0).count(),
              found,
              views.stream().mapToInt(view -> view.counts().tried()).sum(),
              builds.times(bug).looking());
      rows.add(row);
      System.out.printf(
          "%-24s %5d experiments in %5.1f s: %s %s%n",
          bug.id(),
          row.experiments,
          row.seconds,
          KINDS.stream()
              .filter(found::containsKey)
              .map(
                  kind ->
                      kind
                          + " "
                          + requireNonNull(found.get(kind)).size()
                          + (row.holds(kind) ? "+" : ""))
              .toList(),
          views.stream()
              .map(view -> view.counts().obstacle())
              .filter(why -> !why.isEmpty())
              .distinct()
              .toList());
    }
    summarize(rows);
  }

  private static void summarize(List<Row> rows) {
    System.out.println(
        "| evidence | found | median size, of the executed lines | holds the fault |");
    for (String kind : KINDS) {
      List<Row> having = rows.stream().filter(row -> row.found.containsKey(kind)).toList();
      System.out.printf(
          "| %s | %s | %.0f%% | %s |%n",
          kind,
          Figures.share(rows, row -> row.found.containsKey(kind)),
          Figures.median(having, row -> row.share(kind)),
          Figures.share(having, row -> row.holds(kind)));
    }
    System.out.printf(
        "Median: %.0f experiments, %.1f s from the start of tracing to the report. Longest: %.1f s%n",
        Figures.median(rows, Row::experiments),
        Figures.median(rows, Row::seconds),
        rows.stream().mapToDouble(Row::seconds).max().orElse(0));
  }
}
