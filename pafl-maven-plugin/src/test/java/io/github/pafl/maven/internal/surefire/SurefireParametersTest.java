package io.github.pafl.maven.internal.surefire;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.codehaus.plexus.util.xml.Xpp3Dom;
import org.codehaus.plexus.util.xml.Xpp3DomBuilder;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/**
 * parameters.txt says how each parameter is mirrored, why it does not matter, or when it refuses.
 */
class SurefireParametersTest {
  private final Map<String, String> handling = new TreeMap<>();

  @BeforeEach
  void readTheList() throws IOException {
    try (InputStream in = getClass().getResourceAsStream("parameters.txt")) {
      Pattern.compile("(?m)^(\\w.*)\n  ([\\w, ]+): \\w.*")
          .matcher(new String(in.readAllBytes(), UTF_8))
          .results()
          .forEach(
              entry ->
                  Stream.of(entry.group(1).split(" "))
                      .forEach(name -> handling.put(name, entry.group(2))));
    }
  }

  @Test
  void everyParameterOfTheLatestSurefireAndFailsafeIsListed() throws Exception {
    Set<String> declared = new TreeSet<>();
    for (URL descriptor :
        Collections.list(getClass().getClassLoader().getResources("META-INF/maven/plugin.xml"))) {
      try (InputStream in = descriptor.openStream()) {
        for (Xpp3Dom mojo : Xpp3DomBuilder.build(in, "UTF-8").getChild("mojos").getChildren()) {
          if (mojo.getChild("goal").getValue().endsWith("test")) {
            Stream.of(mojo.getChild("parameters").getChildren())
                .forEach(parameter -> declared.add(parameter.getChild("name").getValue()));
          }
        }
      }
    }

    assertThat(declared)
        .contains("argLine", "skipITs", "testFailureIgnore")
        .isSubsetOf(handling.keySet());
  }

  @Test
  void theCodeSortsThemAsTheListDoes() {
    assertThat(named("no bearing"))
        .containsExactlyInAnyOrderElementsOf(SurefireParameters.WITHOUT_BEARING);
    assertThat(named("mirrored.*"))
        .containsExactlyInAnyOrderElementsOf(
            Stream.concat(
                    SurefireParameters.OF_THE_JVM.stream(),
                    SurefireParameters.OF_THE_SELECTION.stream())
                .toList());
  }

  @Test
  void exactlyThoseThatAreListedSoCanRefuse() {
    assertThat(handling.keySet().stream().filter(name -> obstacle(name, false).isPresent()))
        .containsExactlyElementsOf(named(".*refuses"));
    assertThat(handling.keySet()).noneMatch(name -> obstacle(name, true).isPresent());
  }

  @Test
  void aParameterOfALaterSurefireRefuses() {
    assertThat(obstacle("sandbox", true)).get().asString().contains("sandbox");
  }

  @Test
  void withoutAForkTheDependenciesOfSurefireItselfRefuse() {
    assertThat(SurefireParameters.obstacle(List.of(), name -> "", false, List.of("acme:listeners")))
        .isPresent();
    assertThat(SurefireParameters.obstacle(List.of(), name -> "", true, List.of("acme:listeners")))
        .isEmpty();
  }

  private List<String> named(String kind) {
    return handling.keySet().stream().filter(name -> handling.get(name).matches(kind)).toList();
  }

  private static Optional<String> obstacle(String parameter, boolean forks) {
    return SurefireParameters.obstacle(
        List.of(parameter), name -> name.equals(parameter) ? "true" : "", forks, List.of());
  }
}
