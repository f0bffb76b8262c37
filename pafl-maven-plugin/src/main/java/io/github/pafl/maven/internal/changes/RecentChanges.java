package io.github.pafl.maven.internal.changes;

import static java.util.stream.Collectors.joining;

import io.github.pafl.engine.internal.ranking.recorded.Changes;
import io.github.pafl.engine.internal.recording.Location;
import io.github.pafl.engine.internal.support.FileTrees;
import io.github.pafl.engine.internal.warning.Warning;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The lines of a working tree that are uncommitted, or that its branch has changed. */
public final class RecentChanges implements Changes {
  /** A commit to compare with. Its branch is "" for HEAD. */
  private record Version(String commit, String branch) {}

  private final Path root;
  private final Git git;
  private final Optional<String> base;
  private final Map<String, String> environment;

  /**
   * For the repository whose working tree is the directory.
   *
   * @param environment in which a CI service may name the target of a pull request
   */
  public RecentChanges(Path root, Optional<String> base, Map<String, String> environment) {
    this.root = root;
    this.base = base;
    this.environment = environment;
    git = new Git(root);
  }

  @Override
  public List<Change> in(Set<Path> files, Consumer<Warning> warnings) {
    Set<String> names =
        files.stream()
            .filter(file -> file.startsWith(root))
            .map(file -> FileTrees.relative(root, file))
            .collect(Collectors.toSet());
    List<Change> changes = new ArrayList<>();
    try {
      List<Version> versions = names.isEmpty() ? List.of() : versions(warnings);
      if (!versions.isEmpty()) {
        compare(versions, names, changes);
      }
    } catch (IOException e) {
      // A copy of a worktree or of a submodule has a .git that leads nowhere, and so no history to
      // lose.
      if (!String.valueOf(e.getMessage()).startsWith("not a git repository")) {
        warnings.accept(ChangeWarnings.gitFailed(String.valueOf(e.getMessage())));
      }
    }
    return changes;
  }

  private List<Version> versions(Consumer<Warning> warnings) throws IOException {
    List<Version> versions = new ArrayList<>();
    Optional<String> head = git.commit("HEAD");
    if (head.isPresent()) {
      versions.add(new Version(head.get(), ""));
      new BaseBranch(git, warnings)
          .find(base, environment)
          .filter(found -> !found.fork().equals(head.get()))
          .ifPresent(found -> versions.add(new Version(found.fork(), found.name())));
    }
    return versions;
  }

  private void compare(List<Version> versions, Set<String> names, List<Change> changes)
      throws IOException {
    // All files of the suspects' languages, since Git must see a file's old name to pair it with
    // the new.
    List<String> patterns =
        names.stream()
            .map(name -> "*" + name.substring(Math.max(0, name.lastIndexOf('.'))))
            .distinct()
            .toList();
    Path scratch = Files.createTempDirectory("pafl-git");
    try {
      Git staged = withNewFiles(names, patterns, versions.get(0).commit, scratch.resolve("index"));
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
          Path file = root.resolve(hunk.file());
          Location place =
              hunk.count() == 0
                  ? Location.of(file, hunk.first() + 1)
                  : new Location(file, hunk.first(), hunk.first() + hunk.count() - 1);
          if (names.contains(hunk.file())) {
            changes.add(new Change(place, hunk.count() == 0, version.branch));
          }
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
