package io.github.pafl.it;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.pafl.it.harness.Build;
import io.github.pafl.it.harness.Project;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

class RecordingIT {
  @Test
  void linesThatThrowAreRecordedExactly() {
    Build build = Project.of("throwing").mvn("test").failed().warns();

    assertThat(build.coverage())
        .containsExactlyInAnyOrder(
            "PASSED bottom call catch divide top zero", "PASSED top", "FAILED bottom call top");
    assertThat(build.ranks()).containsEntry("bottom", 1).containsEntry("call", 2);
    assertThat(build.evidence("bottom"))
        .contains("threw ArrayIndexOutOfBoundsException in RatioTest.unexpected");
  }

  @Test
  @Tag("matrix")
  void aBuildFromCachedClassesRanksTheSame() {
    Project shop = Project.shop();
    shop.mvn("test").failed().warns().explainsTheShop();
    String first = shop.read(Build.RANKING);
    assertThat(shop.path("target/pafl-cache")).isNotEmptyDirectory();

    shop.mvn("test").failed();

    assertThat(shop.read(Build.RANKING)).isEqualTo(first);
  }

  @Test
  void eachJupiterInvocationIsATest() {
    checkJupiter(Project.of("steps", "junit5").mvn("test"));
  }

  @Test
  void eachJUnit4InvocationIsATest() {
    checkJUnit4(Project.of("steps", "junit4").testWith("junit:junit:4.13.2").mvn("test"));
  }

  static void checkJupiter(Build build) {
    assertThat(build.failed().counts(6, 2, 2, 0).warns().coverage())
        .containsExactlyInAnyOrder(
            "PASSED a",
            "PASSED b",
            "FAILED broken",
            "PASSED c",
            "PASSED d",
            "PASSED other",
            "FAILED broken",
            "PASSED a b");
    assertThat(build.evidence("broken")).contains("run by 2 of 2 failing and 0 of 6 passing tests");
  }

  static void checkJUnit4(Build build) {
    assertThat(build.failed().counts(2, 2, 2, 0).warns().coverage())
        .containsExactlyInAnyOrder(
            "PASSED a", "FAILED b broken", "PASSED arguments b", "FAILED arguments broken");
    assertThat(build.ranks()).containsEntry("broken", 1);
  }
}
