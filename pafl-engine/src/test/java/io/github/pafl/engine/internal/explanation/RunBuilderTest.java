package io.github.pafl.engine.internal.explanation;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.pafl.engine.internal.SampleBuild;
import io.github.pafl.engine.internal.explanation.model.Debugging;
import io.github.pafl.engine.internal.explanation.model.GraphView;
import io.github.pafl.engine.internal.explanation.model.RunView;
import io.github.pafl.engine.internal.investigation.Depth;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The program numbers its own calls and turns, so its values say where each of them belongs. */
class RunBuilderTest {
  private static final Pattern MARK = Pattern.compile("(mark|again) (?:=|was) (\\d+)");

  @TempDir static Path directory;
  private static Debugging debugging;

  @BeforeAll
  static void trace() throws IOException {
    try (SampleBuild build = new SampleBuild("stepping", directory)) {
      debugging = build.report(build.investigate(Depth.TRACE).recording()).ranking().debugging();
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"seed1", "seed2", "seed3", "seed4"})
  void eachValueIsOfItsOwnCallAndTurn(String test) {
    RunView run = runOf(test);
    Map<Integer, Integer> ids = idsOf(run);
    int checked = 0;
    for (RunView.Step step : run.steps()) {
      for (RunView.Value value : step.values()) {
        Matcher mark = MARK.matcher(value.text());
        if (mark.matches()) {
          assertThat(Integer.parseInt(mark.group(2)))
              .as(value.text())
              .isEqualTo(ids.get(step.call()) * 1000 + step.turn());
          checked++;
        } else if (value.text().startsWith("caught = ")) {
          assertThat(value.text()).isEqualTo("caught = " + ids.get(step.call()));
        }
      }
    }
    assertThat(checked).isGreaterThan(4);
  }

  @ParameterizedTest
  @ValueSource(strings = {"seed1", "seed2", "seed3", "seed4"})
  void eachCallIsInsideTheOneThatItNamesAsItsParent(String test) {
    RunView run = runOf(test);
    Map<Integer, Integer> ids = idsOf(run);

    assertThat(ids.values()).doesNotHaveDuplicates().hasSizeGreaterThan(3);
    ids.keySet()
        .forEach(
            index -> {
              RunView.Call call = run.calls().get(index);
              int outer = call.parent();
              while (outer >= 0 && !ids.containsKey(outer)) {
                outer = run.calls().get(outer).parent();
              }
              assertThat(call.text()).startsWith("visit(" + ids.getOrDefault(outer, 0) + ", ");
              assertThat(call.result()).matches("returned \\d+|threw an IllegalStateException");
              assertThat(run.steps().get(call.site()).call()).isEqualTo(call.parent());
              assertThat(call.asserted()).isEqualTo(outer < 0);
            });
  }

  @Test
  void aValueLeadsToTheStepThatMadeIt() {
    RunView run = runOf("seed1");

    assertThat(
            run.steps().stream()
                .flatMap(step -> step.values().stream())
                .filter(value -> value.text().startsWith("mark was ")))
        .isNotEmpty()
        .allSatisfy(
            value ->
                assertThat(run.steps().get(value.origin()).values())
                    .map(RunView.Value::text)
                    .contains(value.text().replace("was", "=")));
  }

  @Test
  void aCallThatReturnsNothingIsAskedAboutByWhatItLeftForLaterCode() {
    RunView.Call ring =
        runOf("effects").calls().stream()
            .filter(call -> call.text().equals("ring(5)"))
            .findFirst()
            .orElseThrow();

    assertThat(ring.effects()).containsExactly("total = 15", "items = 1");
    assertThat(ring.sentence()).endsWith(" did this: total = 15; items = 1");
    assertThat(ring.span().answerable()).isPositive();
  }

  @Test
  void aGraphShowsOneCallAndNamesEachLaterTurn() {
    List<GraphView> graphs = debugging.graphs().values().stream().flatMap(List::stream).toList();
    int checked = 0;
    for (GraphView graph : graphs) {
      Set<Integer> calls = new HashSet<>();
      for (String value :
          graph.nodes().stream()
              .filter(node -> node.call() == 0)
              .flatMap(node -> node.values().stream())
              .toList()) {
        Matcher mark = MARK.matcher(value);
        if (mark.lookingAt()) {
          int turn = Integer.parseInt(mark.group(2)) % 1000;
          calls.add(Integer.parseInt(mark.group(2)) / 1000);
          assertThat(value.substring(mark.end()))
              .isEqualTo(turn == 1 ? "" : " (turn " + turn + ")");
          checked++;
        }
      }
      assertThat(calls).hasSizeLessThan(2);
    }
    assertThat(checked).isGreaterThan(10);
  }

  @Test
  void aLongRunKeepsWhatTheFailureDependsOnAndCountsTheRest() {
    RunView run = runOf("longRun");

    assertThat(run.steps()).hasSizeLessThanOrEqualTo(15_000);
    assertThat(
            run.steps().stream().flatMap(step -> step.values().stream()).map(RunView.Value::text))
        .contains("wrong = 1", "returned 1");
    assertThat(run.steps().stream().mapToInt(RunView.Step::skipped).sum())
        .isEqualTo(run.leftOut())
        .isGreaterThan(20_000);
  }

  /** For each call of {@code visit}, the number that it gave itself. */
  private static Map<Integer, Integer> idsOf(RunView run) {
    Map<Integer, Integer> ids = new HashMap<>();
    run.steps()
        .forEach(
            step ->
                step.values().stream()
                    .map(RunView.Value::text)
                    .filter(text -> text.startsWith("id = "))
                    .forEach(
                        text ->
                            assertThat(ids.put(step.call(), Integer.parseInt(text.substring(5))))
                                .isNull()));
    return ids;
  }

  private static RunView runOf(String test) {
    return debugging.runs().stream()
        .filter(run -> run.test().id().method().equals(test))
        .findFirst()
        .orElseThrow();
  }
}
