package io.github.pafl.maven.internal.memory;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.toSet;

import io.github.pafl.agent.internal.journal.Outcome;
import io.github.pafl.agent.internal.secrets.Secrets;
import io.github.pafl.engine.internal.change.GreenBuild;
import io.github.pafl.engine.internal.recording.SourceFile;
import io.github.pafl.engine.internal.recording.TestId;
import io.github.pafl.engine.internal.recording.execution.JoinedTest;
import io.github.pafl.engine.internal.support.FileTrees;
import io.github.pafl.maven.internal.changes.GitHistory;
import io.github.pafl.maven.internal.changes.TreeState;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;

/**
 * The last build in which no test failed.
 *
 * @param passed a number for each test method that passed. A name may hold a secret, and so is not
 *     kept.
 */
public record LastGreen(TreeState tree, Set<String> passed, Circumstances circumstances) {
  private static final String NAME = "last-green";

  /** A method counts only if all its invocations passed. */
  public static LastGreen of(TreeState tree, List<JoinedTest> tests, Circumstances circumstances) {
    Set<String> passed = new HashSet<>();
    Set<String> others = new HashSet<>();
    for (JoinedTest test : tests) {
      (test.result().verdict() == Outcome.PASSED ? passed : others).add(keyOf(test.id()));
    }
    passed.removeAll(others);
    return new LastGreen(tree, passed, circumstances);
  }

  /** Under {@code values=false} nothing is remembered, since tests and answers hold values. */
  public static void forgetAll(Path buildDirectory) {
    FileTrees.tryToDelete(MemoryFile.directoryIn(buildDirectory));
  }

  /**
   * Only code in which no secret shows. A file of settings may hold one under any name. The text
   * has a character a byte.
   */
  public static boolean mayKeep(Path file, String text, Secrets secrets) {
    List<String> lines = new String(text.getBytes(ISO_8859_1), UTF_8).lines().toList();
    return SourceFile.isCode(file.toString())
        && !secrets.localFiles().has(file.toFile())
        && secrets.hideInLines(lines, true).equals(lines);
  }

  public static Optional<LastGreen> read(Path buildDirectory) {
    Map<String, String> texts = MemoryFile.in(buildDirectory, NAME).read();
    String commit = texts.getOrDefault("commit", "");
    Map<String, TreeState.Uncommitted> files = new TreeMap<>();
    for (Map.Entry<String, String> file : MemoryFile.section(texts, "file.").entrySet()) {
      if (!file.getValue().matches("-?\\d{1,10} (true|false)")) {
        return Optional.empty();
      }
      String[] facts = file.getValue().split(" ", -1);
      files.put(
          file.getKey(),
          new TreeState.Uncommitted(
              Long.parseLong(facts[0]),
              Boolean.parseBoolean(facts[1]),
              texts.get("text." + file.getKey())));
    }
    return commit.isEmpty()
        ? Optional.empty()
        : Optional.of(
            new LastGreen(
                new TreeState(commit, files),
                texts.getOrDefault("passed", "").lines().collect(toSet()),
                new Circumstances(
                    MemoryFile.section(texts, "machine."),
                    texts.getOrDefault("options", ""),
                    MemoryFile.section(texts, "input."))));
  }

  /** A run of a few tests does not make us forget the others. */
  public void write(Path buildDirectory) {
    Set<String> all = new HashSet<>(passed);
    LastGreen last =
        read(buildDirectory)
            .filter(
                each ->
                    each.tree.commit().equals(tree.commit())
                        && circumstances.surroundingsOtherThan(each.circumstances).isEmpty())
            .orElse(null);
    if (last != null && last.tree.withoutTexts().equals(tree.withoutTexts())) {
      all.addAll(last.passed);
    } else if (last != null
        && last.passed.size() > passed.size()
        && last.passed.containsAll(passed)) {
      return;
    }
    Map<String, String> texts =
        new HashMap<>(
            Map.of(
                "commit",
                tree.commit(),
                "passed",
                String.join("\n", all),
                "options",
                circumstances.options()));
    tree.files()
        .forEach(
            (name, file) -> {
              texts.put("file." + name, file.checksum() + " " + file.executable());
              Optional.ofNullable(file.text()).ifPresent(text -> texts.put("text." + name, text));
            });
    circumstances.machine().forEach((name, value) -> texts.put("machine." + name, value));
    circumstances.inputs().forEach((name, value) -> texts.put("input." + name, value));
    MemoryFile.in(buildDirectory, NAME).write(texts);
  }

  /** Makes it a base of the history, for a build that runs in these circumstances. */
  public void addTo(GitHistory history, Circumstances now) {
    history.remember(
        tree,
        base ->
            new GreenBuild(
                base,
                test -> passed.contains(keyOf(test)),
                now.surroundingsOtherThan(circumstances),
                now.inputsOtherThan(circumstances),
                circumstances.all()));
  }

  private static String keyOf(TestId test) {
    return Integer.toHexString((test.testClass() + "#" + test.method()).hashCode());
  }
}
