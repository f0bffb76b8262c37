package io.github.pafl.maven.internal.analysis;

import static java.util.Objects.requireNonNull;

import io.github.pafl.agent.internal.journal.Site;
import io.github.pafl.engine.internal.slice.Chains;
import io.github.pafl.engine.internal.slice.Slice;
import io.github.pafl.engine.internal.slice.Statement;
import io.github.pafl.maven.internal.recording.SourceFile;
import io.github.pafl.maven.internal.recording.TestResult;
import io.github.pafl.maven.internal.report.RankedLine;
import io.github.pafl.maven.internal.report.SliceView;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Puts slices into words: for each failure and each top suspect, the chain of the wrong value. */
final class Stories {
  private static final int SUSPECTS = 10;
  private static final int FIRST_STEPS = 5;
  private static final int LAST_STEPS = 7;

  private final Slices slices;
  private final RankedLines lines;
  private final boolean withValues;

  Stories(Slices slices, RankedLines lines, boolean withValues) {
    this.slices = slices;
    this.lines = lines;
    this.withValues = withValues;
  }

  List<SliceView> tell() {
    Map<TestResult, List<RankedLine>> told = new IdentityHashMap<>();
    for (RankedLine suspect : lines.all().subList(0, Math.min(SUSPECTS, lines.all().size()))) {
      int block = suspect.block();
      slices.tests().stream()
          .filter(test -> slices.widestOf(test).lines().containsKey(block))
          .min(
              Comparator.comparingInt(
                  test -> requireNonNull(slices.widestOf(test).lines().get(block)).distance()))
          .ifPresent(test -> told.computeIfAbsent(test, t -> new ArrayList<>()).add(suspect));
    }
    return slices.tests().stream()
        .map(test -> view(test, told.getOrDefault(test, List.of())))
        .toList();
  }

  private SliceView view(TestResult test, List<RankedLine> suspects) {
    Slice slice = slices.of(test);
    List<RankedLine> all = lines.among(slice.lines().keySet().stream().mapToInt(Integer::intValue));
    List<RankedLine> pruned =
        slices.widestOf(test).pruned().stream()
            .flatMap(line -> lines.among(IntStream.of(line.block())).stream())
            .toList();
    try {
      LoadedTrace trace = slices.load(test);
      Chains chains =
          trace
              .run(Slices.storedOf(test).index())
              .chains(
                  slices.experimentsOn(test).map(ExperimentResults::potential).orElse(Map.of()));
      Map<Integer, SliceView.Story> stories = new HashMap<>();
      suspects.forEach(
          suspect -> stories.put(suspect.block(), story(test, trace, chains.to(suspect.block()))));
      List<Integer> own = all.isEmpty() ? chains.toOrigin() : chains.to(all.get(0).block());
      return new SliceView(
          test,
          slice.criterion(),
          slice.partial(),
          slices.widestOf(test).reachesMain(),
          all,
          pruned,
          story(test, trace, own),
          stories,
          slices.experimentsOn(test).map(found -> found.view(lines)).orElse(null));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private SliceView.Story story(TestResult test, LoadedTrace trace, List<Integer> chain) {
    int omitted = Math.max(0, chain.size() - FIRST_STEPS - LAST_STEPS);
    List<SliceView.Step> steps = new ArrayList<>();
    for (int i = 0; i < chain.size(); i += i == FIRST_STEPS - 1 ? omitted + 1 : 1) {
      steps.add(step(test, trace, chain.get(i), i == FIRST_STEPS - 1 ? omitted : 0));
    }
    return new SliceView.Story(test, steps);
  }

  private SliceView.Step step(TestResult test, LoadedTrace trace, int node, int omittedAfter) {
    Site site = trace.site(node);
    int block = trace.graph().statement(node).block();
    SourceFile file =
        block != Statement.NOWHERE
            ? lines.code(block).file()
            : test.failure().testSources().stream()
                .filter(source -> source.name().equals(site.code.source))
                .findFirst()
                .orElse(null);
    String fileName = site.code.source.substring(site.code.source.lastIndexOf('/') + 1);
    String label = withValues || site.code.main ? site.label : "";
    String value = withValues ? trace.text(node) : "";
    return new SliceView.Step(
        file,
        fileName,
        site.code.line,
        file == null ? "" : lines.textOf(file, site.code.line),
        label,
        value,
        sentence(site, label, value),
        omittedAfter);
  }

  private static String sentence(Site site, String label, String value) {
    String name = label.isEmpty() || label.equals("...") ? "the value" : label;
    String is = value.isEmpty() || value.equals(name) ? "" : " was " + value;
    return switch (site.role) {
      case WRITE ->
          name.endsWith(")")
              ? name + (value.isEmpty() ? "" : ", with " + value)
              : value.isEmpty() ? name + " was set" : name + " = " + value;
      case ARGUMENT ->
          value.isEmpty()
              ? "passed " + name
              : "passed " + value + (label.isEmpty() ? "" : " as " + label);
      case RETURN -> "returned " + (value.isEmpty() ? name : value);
      case THROW -> "threw " + (value.isEmpty() ? "an exception" : value);
      case CALL, STATE, PATH, MISSED_CHANCE -> label.endsWith(")") ? "called " + label : "ran";
      case JUMP -> "jumped";
      case MISMATCH, FAILED_CHECK -> "the assertion failed";
      case MATCH -> "the assertion held";
      case VALUE, READ, BRANCH -> name + is;
    };
  }
}
