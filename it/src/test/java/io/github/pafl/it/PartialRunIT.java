package io.github.pafl.it;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.pafl.it.harness.Build;
import io.github.pafl.it.harness.Project;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

class PartialRunIT {
  private static final String ONE_TEST = "-Dtest=FareTest#bulk";
  private static final String FARE = "src/main/java/shop/Fare.java";

  @Test
  @Tag("matrix")
  void earlierPassingTestsBreakTheTieWhileTheirClassesAreUnchanged() {
    Project shop = Project.shop();
    shop.mvn("test").explainsTheShop();

    Build partial = shop.mvn("test", ONE_TEST).failed().counts(0, 1, 0, 0).blamesTheFault().warns();

    assertThat(partial.ranking().get("reusedTests").asInt()).isEqualTo(2);
    assertThat(partial.log())
        .contains("Reused from earlier runs, as their classes are unchanged: 2 passing tests");

    // A comment changes no class, and the tests survive any number of partial runs.
    shop.edit(FARE, "a tenth", "ten percent").mvn("test", ONE_TEST).blamesTheFault();
    shop.mvn("pafl:report").succeeded().counts(0, 1, 0, 0).blamesTheFault().warns();

    Build edited = shop.edit(FARE, "total / 5", "total / 4").mvn("test", ONE_TEST).warns();

    assertThat(edited.ranking().get("reusedTests").asInt()).isZero();
    assertThat(edited.runBy("fault")).isEqualTo("run by 1 of 1 failing and 0 of 0 passing tests");
  }

  @Test
  @Tag("matrix")
  void onlyTheTestsThatUsedAChangedClassAreDroppedInAnyModule() {
    Project reactor = Project.of("reactor");
    reactor.mvn("test").failed();
    reactor.edit(
        "app/src/main/java/app/Basket.java", "total(10, count)", "total(10, count + 0 * count)");

    Build partial =
        reactor
            .mvn(
                "test",
                "-Dtest=BasketTest#bulk",
                "-Dpafl.technique=pafl",
                "-Dsurefire.failIfNoSpecifiedTests=false")
            .counts(0, 1, 0, 0);

    assertThat(partial.ranking().get("reusedTests").asInt()).isEqualTo(1);
    assertThat(partial.runBy("basket")).isEqualTo("run by 1 of 1 failing and 0 of 1 passing tests");
    assertThat(partial.ranks()).containsEntry("fault", 2).containsEntry("total", 5);
  }
}
