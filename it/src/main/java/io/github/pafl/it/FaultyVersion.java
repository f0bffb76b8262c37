package io.github.pafl.it;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import io.github.pafl.engine.Formula;
import io.github.pafl.engine.Ranked;
import io.github.pafl.engine.Spectrum;
import io.github.pafl.engine.Technique;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.zip.GZIPInputStream;

/**
 * One faulty version of a program, with its spectrum and the ranks that a reference gives its
 * fault.
 *
 * @param expectedRanks by column, such as {@code ochiai} or {@code pafl_ochiai}
 */
record FaultyVersion(
    String program,
    String name,
    int elements,
    Spectrum<String> spectrum,
    Set<String> faultyLines,
    Map<String, String> expectedRanks) {

  /** Reads the versions that {@code expected-ranks.csv} lists. */
  static List<FaultyVersion> readAll(Path directory) throws IOException {
    Map<String, Set<String>> faults = new HashMap<>();
    for (Map<String, String> row : table(directory.resolve("faults.csv"))) {
      faults.put(
          row.get("program") + "/" + row.get("version"),
          Set.of(requireNonNull(row.get("faulty_lines")).split(" ")));
    }
    List<FaultyVersion> versions = new ArrayList<>();
    for (Map<String, String> row : table(directory.resolve("expected-ranks.csv"))) {
      String name = row.get("program") + "/" + row.get("version");
      try (BufferedReader in =
          new BufferedReader(
              new InputStreamReader(
                  new GZIPInputStream(Files.newInputStream(directory.resolve(name + ".txt.gz"))),
                  UTF_8))) {
        List<String> elements = List.of(in.readLine().split(" "));
        Spectrum.Builder<String> builder = Spectrum.builder();
        in.lines().forEach(test -> add(test, elements, builder));
        versions.add(
            new FaultyVersion(
                requireNonNull(row.get("program")),
                name,
                elements.size(),
                builder.build(),
                requireNonNull(faults.get(name)),
                row));
      }
    }
    return versions;
  }

  /** The rank of the best-ranked faulty line. */
  int rank(Technique technique, Formula formula, Formula extentFormula) {
    return spectrum.rank(technique, formula, extentFormula).stream()
        .filter(ranked -> faultyLines.contains(ranked.element()))
        .mapToInt(Ranked::rank)
        .min()
        .orElse(elements);
  }

  private static void add(String test, List<String> elements, Spectrum.Builder<String> builder) {
    List<String> ran =
        IntStream.range(0, elements.size())
            .filter(i -> test.charAt(i) == '1')
            .mapToObj(elements::get)
            .toList();
    if (test.endsWith("F")) {
      builder.failed(ran);
    } else {
      builder.passed(ran);
    }
  }

  private static List<Map<String, String>> table(Path file) throws IOException {
    List<String> lines = Files.readAllLines(file);
    String[] columns = lines.get(0).split(",", -1);
    List<Map<String, String>> rows = new ArrayList<>();
    for (String line : lines.subList(1, lines.size())) {
      String[] cells = line.split(",", -1);
      rows.add(
          IntStream.range(0, columns.length)
              .boxed()
              .collect(Collectors.toMap(i -> columns[i], i -> cells[i])));
    }
    return rows;
  }
}
