package io.github.pafl.maven.internal.changes;

import static java.util.stream.Collectors.joining;

import io.github.pafl.engine.internal.evidence.Evidence;
import io.github.pafl.engine.internal.evidence.EvidenceKind;
import io.github.pafl.maven.internal.files.FileTrees;
import io.github.pafl.maven.internal.warning.ChangeWarnings;
import io.github.pafl.maven.internal.warning.Warning;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** The lines of a working tree that are uncommitted, or that its branch has changed. */
public final class RecentChanges {
  private static final double COMMITTED = 0.75;

  private record Version(String commit, double strength, String when) {}

  private final Path root;
  private final Git git;
  private final Consumer<Warning> warnings;

  /** For the repository whose working tree is the directory. */
  public RecentChanges(Path root, Consumer<Warning> warnings) {
    this.root = root;
    this.warnings = warnings;
    git = new Git(root);
  }

  /**
   * Evidence about the suspects. Whatever Git cannot tell gives a warning.
   *
   * @param blocks for each file, by the numbers of their lines
   */
  public List<Evidence> in(
      Map<Path, NavigableMap<Integer, Integer>> blocks,
      Optional<String> base,
      Map<String, String> environment) {
    Map<String, NavigableMap<Integer, Integer>> byName = new TreeMap<>();
    blocks.forEach(
        (file, own) -> {
          if (file.startsWith(root)) {
            byName.put(FileTrees.relative(root, file), own);
          }
        });
    Map<Integer, Evidence> evidence = new TreeMap<>();
    try {
      List<Version> versions = byName.isEmpty() ? List.of() : versions(base, environment);
      if (!versions.isEmpty()) {
        compare(versions, byName, evidence);
      }
    } catch (IOException e) {
      // A copy of a worktree or of a submodule has a .git that leads nowhere, and so no history to
      // lose.
      if (!String.valueOf(e.getMessage()).startsWith("not a git repository")) {
        warnings.accept(ChangeWarnings.gitFailed(String.valueOf(e.getMessage())));
      }
    }
    return List.copyOf(evidence.values());
  }

  private List<Version> versions(Optional<String> setting, Map<String, String> environment)
      throws IOException {
    List<Version> versions = new ArrayList<>();
    Optional<String> head = git.commit("HEAD");
    if (head.isPresent()) {
      versions.add(new Version(head.get(), 1, "and is not committed yet"));
      new BaseBranch(git, warnings)
          .find(setting, environment)
          .filter(base -> !base.fork().equals(head.get()))
          .ifPresent(
              base ->
                  versions.add(
                      new Version(
                          base.fork(), COMMITTED, "since this branch left " + base.name())));
    }
    return versions;
  }

  private void compare(
      List<Version> versions,
      Map<String, NavigableMap<Integer, Integer>> blocks,
      Map<Integer, Evidence> evidence)
      throws IOException {
    // All files of the suspects' languages, since Git must see a file's old name to pair it with
    // the new.
    List<String> patterns =
        blocks.keySet().stream()
            .map(name -> "*" + name.substring(Math.max(0, name.lastIndexOf('.'))))
            .distinct()
            .toList();
    Path scratch = Files.createTempDirectory("pafl-git");
    try {
      Git staged =
          withNewFiles(blocks.keySet(), patterns, versions.get(0).commit, scratch.resolve("index"));
      for (Version version : versions) {
        String diff =
            staged.run(
                "",
                command(
                    patterns,
                    "diff-index",
                    "--patch",
                    "--unified=0",
                    "--find-renames",
                    "--ignore-all-space",
                    "--histogram",
                    "--text",
                    "--no-ext-diff",
                    "--no-textconv",
                    version.commit));
        for (Hunk hunk : Hunk.parse(diff)) {
          boolean removal = hunk.count() == 0;
          String text =
              (removal ? "is next to code that was removed " : "was changed ") + version.when;
          blocks
              .getOrDefault(hunk.file(), Collections.emptyNavigableMap())
              .subMap(hunk.first(), hunk.first() + (removal ? 2 : hunk.count()))
              .values()
              .forEach(
                  block ->
                      evidence.putIfAbsent(
                          block,
                          new Evidence(EvidenceKind.CHANGED, block, version.strength, text)));
        }
      }
    } finally {
      FileTrees.delete(scratch);
    }
  }

  /**
   * Git compares only the files in its index, so a copy of that gets the suspects that are new and
   * not ignored. Their entries may name any object, since Git then reads the files themselves.
   */
  private Git withNewFiles(
      Set<String> suspects, List<String> patterns, String anyObject, Path index)
      throws IOException {
    String entries =
        Arrays.stream(
                git.run("", command(patterns, "ls-files", "-z", "--others", "--exclude-standard"))
                    .split("\0", -1))
            .filter(suspects::contains)
            .map(name -> "100644 " + anyObject + "\t" + name + "\0")
            .collect(joining());
    if (entries.isEmpty()) {
      return git;
    }
    Path original = root.resolve(git.find("rev-parse", "--git-path", "index").orElseThrow());
    if (Files.exists(original)) {
      Files.copy(original, index, StandardCopyOption.COPY_ATTRIBUTES);
    }
    Git copy = git.withIndex(index);
    copy.run(entries, List.of("update-index", "-z", "--index-info"));
    return copy;
  }

  private static List<String> command(List<String> patterns, String... words) {
    return Stream.of(List.of(words), List.of("--"), patterns).flatMap(List::stream).toList();
  }
}
