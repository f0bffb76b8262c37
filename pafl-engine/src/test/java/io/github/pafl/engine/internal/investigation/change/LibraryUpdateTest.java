package io.github.pafl.engine.internal.investigation.change;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class LibraryUpdateTest {
  private static String jar(String name, String version) {
    return Path.of("repository", "org", name, version, name + "-" + version + ".jar").toString();
  }

  private final List<String> today =
      List.of("classes", jar("orm", "6.6"), jar("new", "1"), jar("same", "2"));
  private final List<LibraryUpdate> updates =
      LibraryUpdate.between(
          List.of("copy", jar("orm", "6.5"), jar("gone", "3"), jar("same", "2")), today);

  @Test
  void eachLibraryThatDiffersIsAnUpdate() {
    assertThat(updates)
        .map(LibraryUpdate::inWords)
        .containsExactly("takes orm from 6.5 to 6.6", "adds new 1", "removes gone 3");
  }

  @Test
  void takingAllBackGivesTheOldLibraries() {
    Map<String, List<String>> jars = LibraryUpdate.takingBack(updates, today).variant().jars();

    assertThat(today.stream().flatMap(entry -> jars.getOrDefault(entry, List.of(entry)).stream()))
        .containsExactly("classes", jar("orm", "6.5"), jar("same", "2"), jar("gone", "3"));
  }
}
