package io.github.pafl.agent.internal.instrument;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ClassPackTest {
  private static final String SOURCE =
      """
      package p; public class S {
        public static Object run(int x) {
          if (x > 0) {
            return T.twice(x);
          }
          return T.none;
        }
      }
      class T {
        static Object none;
        static int twice(int x) {
          return 2 * x;
        }
      }""";

  @TempDir Path directory;

  @Test
  void aLaterJvmTakesTheClassesInAnyOrder() throws Exception {
    Subject subject = new Subject(directory, SOURCE);
    subject.run(1);

    subject.startJvm(List.of());
    subject.load("p.T");

    assertThat(subject.run(4)).isEqualTo(8);
    assertThat(subject.lines()).containsExactly(3, 4, 12);
    assertThat(subject.run(0)).isNull();
    assertThat(subject.lines()).containsExactly(3, 6);
  }

  @Test
  void aChangedClassIsInstrumentedAgain() throws Exception {
    new Subject(directory, SOURCE).run(1);

    Subject changed = new Subject(directory, SOURCE.replace("return 2 * x", "\nreturn 3 * x"));

    assertThat(changed.run(4)).isEqualTo(12);
    assertThat(changed.lines()).containsExactly(3, 4, 13);
  }

  @Test
  void soIsOneThatTheSettingsNowTreatDifferently() throws Exception {
    Subject subject = new Subject(directory, SOURCE);
    subject.run(1);

    subject.startJvm(List.of("p.T"));
    subject.run(1);
    assertThat(subject.lines()).containsExactly(3, 4);

    subject.startJvm(List.of());
    subject.run(1);
    assertThat(subject.lines()).containsExactly(3, 4, 12);
  }

  @Test
  void soIsOneThatReadsAFieldOfAClassThatHasJoinedTheProject() throws Exception {
    Subject subject = new Subject(directory, SOURCE);
    Path aside = Files.move(directory.resolve("p/T.class"), directory.resolve("aside"));
    subject.startJvm(List.of());
    subject.type();
    assertThat(subject.tables.get(0).probes).noneMatch(probe -> probe.target.equals("p/T"));

    Files.move(aside, directory.resolve("p/T.class"));
    subject.startJvm(List.of());
    subject.type();

    assertThat(subject.tables.get(0).probes).anyMatch(probe -> probe.target.equals("p/T"));
  }

  @Test
  void aConstantThatLooksLikeAPlaceholderKeepsItsValue() throws Exception {
    Subject subject =
        new Subject(
            directory,
            """
            package p; public class S {
              public static Object run(int x) {
                return x == 0 ? 0x5A000001 : 0x5A010000;
              }
            }""");

    assertThat(subject.run(0)).isEqualTo(0x5A000001);
    assertThat(subject.run(1)).isEqualTo(0x5A010000);
    assertThat(subject.lines()).containsExactly(3);
  }

  @Test
  void aDamagedEntryIsReplaced() throws Exception {
    Subject subject = new Subject(directory, SOURCE);
    subject.run(1);
    Path entry = subject.pack();
    byte[] whole = Files.readAllBytes(entry);
    Random random = new Random(1);

    for (int i = 0; i < 100; i++) {
      int at = i < 40 ? whole.length - 1 - i / 2 : random.nextInt(whole.length);
      byte[] damaged = Arrays.copyOf(whole, i % 2 == 0 ? at : whole.length);
      if (at < damaged.length) {
        damaged[at] ^= (byte) (1 + random.nextInt(255));
      }
      Files.write(entry, damaged);
      subject.startJvm(List.of());

      assertThat(subject.run(4)).isEqualTo(8);
      assertThat(subject.lines()).containsExactly(3, 4, 12);
      assertThat(entry).hasBinaryContent(whole);
    }
  }

  @Test
  void aJvmWithOtherSettingsInstrumentsTheClassItself() throws Exception {
    Subject subject = new Subject(directory, SOURCE);
    subject.excludesOfJvm = List.of();
    subject.startJvm(List.of("p.T"));

    assertThat(subject.run(4)).isEqualTo(8);
    assertThat(subject.lines()).containsExactly(3, 4, 12);
  }

  @Test
  void aClassThatAnotherAgentChangedKeepsThatChange() throws Exception {
    Subject subject = new Subject(directory, SOURCE);
    Path other = Files.createDirectory(directory.resolve("other"));
    new Subject(other, SOURCE.replace("2 * x", "5 * x"));
    Files.copy(
        other.resolve("p/T.class"),
        directory.resolve("p/T.class"),
        StandardCopyOption.REPLACE_EXISTING);

    assertThat(subject.run(4)).isEqualTo(20);
    assertThat(subject.lines()).containsExactly(3, 4, 12);
  }

  @Test
  void aJvmGoesOnWhenItsPackIsDeleted() throws Exception {
    Subject subject = new Subject(directory, SOURCE);
    Files.delete(subject.pack());

    assertThat(subject.run(4)).isEqualTo(8);
    assertThat(subject.lines()).containsExactly(3, 4, 12);
  }

  @Test
  void aDamagedClassFileMattersOnlyIfItIsLoaded() throws Exception {
    Files.write(directory.resolve("Fixture.class"), new byte[] {1, 2, 3});
    Subject subject = new Subject(directory, SOURCE);

    assertThat(subject.run(4)).isEqualTo(8);
    assertThat(subject.problems).isEmpty();
    assertThat(subject.transform("Fixture", new byte[] {1, 2, 3})).isNull();
    assertThat(subject.problems).containsExactly("CLASS_NOT_INSTRUMENTED Fixture");
  }

  @Test
  void aClassThatTheAgentNeverSawIsNamed() throws Exception {
    Subject subject = new Subject(directory, SOURCE);
    try (URLClassLoader unseen = new URLClassLoader(new URL[] {directory.toUri().toURL()})) {
      subject.transformer.reportMissed(
          new Class<?>[] {subject.type(), unseen.loadClass("p.T"), String.class});
    }

    assertThat(subject.problems).containsExactly("CLASS_NOT_INSTRUMENTED p/T");
  }

  @Test
  void onlyProjectsThatNeedItChangeTheJvm() throws Exception {
    assertThat(needs(SOURCE)).isEmpty();
    // 800 lines of 3 bytes, each with a probe of 7 or 8, make more than 8,000.
    assertThat(needs(SOURCE.replace("return 2 * x", "x++;\n".repeat(800) + "return x")))
        .containsExactly(ClassPack.Need.COMPILE_LONG_METHODS);
    assertThat(
            needs(
                SOURCE.replace(
                    "return 2 * x;", "try { return twice(x); } catch (Throwable e) { return 0; }")))
        .containsExactly(ClassPack.Need.STACK_FOR_LOADING);
  }

  private List<ClassPack.Need> needs(String source) throws IOException {
    return Stream.of(ClassPack.Need.values())
        .filter(new Subject(directory, source).project::needs)
        .toList();
  }
}
