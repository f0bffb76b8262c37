package io.github.pafl.engine.internal.recording.attribution;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.pafl.agent.internal.journal.Fixture;
import io.github.pafl.agent.internal.journal.Outcome;
import io.github.pafl.agent.internal.journal.Probe;
import io.github.pafl.agent.internal.journal.ProbeTable;
import io.github.pafl.agent.internal.journal.TestName;
import io.github.pafl.agent.internal.journal.Thrown;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Probe 0 is the use of Fare, and 1 to 7 are its lines. Probe 8 is the use of FareTest. */
class AttributionTest {
  private static final int FARE_TEST = 8;
  private static final long MAIN = 1;
  private static final long OTHER = 2;

  private final Attribution journal = new Attribution();

  @BeforeEach
  void loadClasses() throws IOException {
    List<Probe> probes = new ArrayList<>(List.of(Probe.use("Fare")));
    IntStream.rangeClosed(1, 7)
        .forEach(line -> probes.add(Probe.line("Fare.java", line, "total", "()I")));
    journal.classLoaded(new ProbeTable("Fare", 1, 0, "Fare.java", false, List.of(), 0, probes));
    journal.classLoaded(
        new ProbeTable(
            "FareTest",
            0,
            0,
            "FareTest.java",
            false,
            List.of(),
            FARE_TEST,
            List.of(Probe.use("FareTest"))));
    journal.setStarted("FareTest");
  }

  @Test
  void aClassSetUpCountsForAllItsTestsAndAConstructorForTheNextAlone() throws IOException {
    journal.scopeOpened(MAIN, "[class]");
    ran(1);
    test("a", 2);
    ran(3);
    test("b", 4);
    test("c", 5);
    ran(6);
    journal.scopeClosed("[class]");
    test("outside", 7);

    assertThat(lines()).isEqualTo("a[1, 2] b[1, 3, 4] c[1, 5] outside[7]");
  }

  @Test
  void aStaticInitializerCountsForEveryTestThatUsesItsClass() throws IOException {
    journal.testStarted(MAIN, name("first"));
    fixture(Fixture.SHARED, 0, 1);
    end(MAIN, "first", Outcome.PASSED);
    test("later", 2);
    test("unrelated");

    assertThat(lines()).isEqualTo("first[1] later[1, 2] unrelated[]");
  }

  @Test
  void aTearDownBelongsToTheTestBeforeIt() throws IOException {
    test("a", 1);
    fixture(Fixture.TEST_TEAR_DOWN, FARE_TEST, 2);
    test("b", 3);

    assertThat(lines()).isEqualTo("a[1, 2] b[3]");
  }

  @Test
  void aDataProviderCountsForEachRowOfTheNextMethod() throws IOException {
    fixture(Fixture.DATA_PROVIDER, FARE_TEST, 1);
    test("rows[0]", 2);
    test("rows[1]", 3);
    test("plain", 4);

    assertThat(lines()).isEqualTo("rows[0][1, 2] rows[1][1, 3] plain[4]");
  }

  @Test
  void aFailureOutsideAnyTestHasWhatLedToIt() throws IOException {
    journal.scopeOpened(MAIN, "[class]");
    ran(1, 2);
    end(MAIN, "setUp", Outcome.FAILED);

    assertThat(lines()).isEqualTo("setUp[1, 2]");
  }

  @Test
  void onlyTestsThatOverlapAreMixed() throws IOException {
    test("alone", 1);
    journal.testStarted(MAIN, name("left"));
    journal.testStarted(OTHER, name("right"));
    ran(2, 3);
    end(MAIN, "left", Outcome.PASSED);
    end(OTHER, "right", Outcome.PASSED);

    assertThat(runs()).extracting(TestRun::mixed).containsExactly(false, true, true);
  }

  @Test
  void aTestKeepsItsLinesIfItsJvmExits() throws IOException {
    journal.testStarted(MAIN, name("exits"));
    ran(1);
    journal.jvmEnded("");

    assertThat(lines()).isEqualTo("exits[1]");
    assertThat(runs()).extracting(TestRun::verdict).containsExactly(Outcome.INTERRUPTED);
  }

  @Test
  void andHasNoKnownCoverageIfItsJvmIsKilled() {
    journal.testStarted(MAIN, name("hangs"));

    assertThat(runs())
        .singleElement()
        .matches(run -> run.verdict() == Outcome.INTERRUPTED && run.probes() == null);
  }

  @Test
  void aProbeOfNoClassIsDamage() {
    assertThatThrownBy(() -> ran(9)).isInstanceOf(IOException.class);
  }

  private void ran(int... probes) throws IOException {
    journal.hits(probes);
  }

  private void test(String name, int... probes) throws IOException {
    journal.testStarted(MAIN, name(name));
    ran(probes);
    end(MAIN, name, Outcome.PASSED);
  }

  private void fixture(Fixture role, int owner, int... probes) throws IOException {
    journal.fixtureOpened(MAIN, role, owner, "fixture");
    ran(probes);
    journal.fixtureClosed(MAIN, false);
  }

  private void end(long thread, String name, Outcome outcome) {
    journal.testEnded(thread, name(name), outcome, Thrown.NOTHING);
  }

  private static TestName name(String name) {
    return new TestName(List.of("FareTest"), List.of(name));
  }

  private List<TestRun> runs() {
    journal.setEnded();
    return journal.finish(Path.of("journal"), null).tests();
  }

  private String lines() {
    return runs().stream()
        .map(
            run ->
                run.name().name()
                    + Arrays.stream(run.probes().toArray())
                        .filter(probe -> probe % FARE_TEST != 0)
                        .boxed()
                        .toList())
        .collect(joining(" "));
  }
}
