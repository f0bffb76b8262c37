package io.github.pafl.it;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Each published jar names all that it bundles, and carries the licences. */
class NoticesIT {
  private static final Pattern LISTED =
      Pattern.compile("\\(([^()]+)\\) .*\\(([\\w.-]+):([\\w.-]+):([\\w.-]+) - ");
  private static final Map<String, String> PHRASES =
      Map.of(
          "Apache-2.0",
          "Apache License",
          "EPL-2.0",
          "Eclipse Public License",
          "BSD-3-Clause",
          "INRIA, France Telecom",
          "MIT",
          "Permission is hereby granted");

  @ParameterizedTest
  @ValueSource(strings = {"pafl-agent", "pafl-maven-plugin"})
  void eachForeignClassIsFromALibraryThatIsListedWithItsLicence(String module) throws IOException {
    try (ZipFile jar = new ZipFile("../%s/target/%<s-0.1.0.jar".formatted(module))) {
      StringBuilder licences = new StringBuilder();
      for (ZipEntry entry :
          jar.stream()
              .filter(each -> each.getName().matches("(?i).*licen[cs]e.*|about.html"))
              .toList()) {
        licences.append(textOf(jar, entry));
      }
      Set<String> listed = new HashSet<>();
      for (MatchResult library :
          LISTED
              .matcher(textOf(jar, jar.getEntry("META-INF/THIRD-PARTY.txt")))
              .results()
              .toList()) {
        assertThat(licences).as(library.group()).contains(PHRASES.get(library.group(1)));
        try (ZipFile own =
            new ZipFile(
                Path.of(
                        System.getProperty("it.repository"),
                        library.group(2).replace('.', '/'),
                        library.group(3),
                        library.group(4),
                        library.group(3) + "-" + library.group(4) + ".jar")
                    .toFile())) {
          own.stream().forEach(entry -> listed.add(entry.getName()));
        }
      }

      List<String> foreign =
          jar.stream()
              .map(ZipEntry::getName)
              .map(
                  name ->
                      name.replace("io/github/pafl/agent/internal/shaded/asm", "org/objectweb/asm")
                          .replace("io/github/pafl/agent/internal/shaded", "org"))
              .filter(
                  name -> name.matches(".*\\.(class|js)") && !name.startsWith("io/github/pafl/"))
              .toList();
      assertThat(foreign)
          .hasSizeGreaterThan(100)
          .filteredOn(name -> !listed.contains(name))
          .isEmpty();
    }
  }

  private static String textOf(ZipFile jar, ZipEntry entry) throws IOException {
    return new String(jar.getInputStream(entry).readAllBytes(), UTF_8);
  }
}
