package io.github.pafl.maven.internal.changes;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.stream.Collectors.joining;

import io.github.pafl.engine.internal.change.FileChange;
import io.github.pafl.engine.internal.support.FileTrees;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.function.Predicate;

/** Compares the files of a working tree, new ones too, with those of a commit. */
final class WorkingTree {
  static final int MAX_FILES = 5_000;
  static final int MAX_CHANGES = 20_000;
  static final long MAX_BYTES = 128 << 20;

  /** A new file that is larger is taken for a dump or a download. */
  private static final long MAX_NEW_FILE = 16 << 20;

  /** The changes are beyond a limit, which the message names. */
  static final class TooManyChangesException extends IOException {
    private static final long serialVersionUID = 1;

    TooManyChangesException(String limit) {
      super(limit);
    }
  }

  /**
   * Something that differs.
   *
   * @param id of its content at the commit, or "" if it is new
   * @param type FILE only if it is nothing else, either at the commit or today
   */
  private record Entry(Path oldPath, String id, Path path, Type type) {
    Difference leftOut() {
      return new Difference(List.of(), List.of(path));
    }
  }

  private enum Type {
    FILE,
    LINK,
    SUBMODULE
  }

  /**
   * All that differs.
   *
   * @param files but for code in which only comments and layout do
   * @param leftOut links, files in Git LFS, and submodules whose old commit is not at hand
   */
  record Difference(List<FileChange> files, List<Path> leftOut) {}

  private final Path root;
  private final Git git;
  private final Predicate<Path> isOutput;

  /** The predicate tells which of the files that Git does not track are the build's doing. */
  WorkingTree(Path root, Git git, Predicate<Path> isOutput) {
    this.root = root;
    this.git = git;
    this.isOutput = isOutput;
  }

  Difference since(String commit) throws IOException {
    List<Entry> all = entries(commit);
    List<Entry> entries = all.stream().filter(entry -> entry.type == Type.FILE).toList();
    if (entries.size() > MAX_FILES) {
      throw new TooManyChangesException(MAX_FILES + " files");
    }
    List<String> ids = entries.stream().map(Entry::id).filter(id -> !id.isEmpty()).toList();
    long oldBytes =
        git.run(
                ids.stream().map(id -> id + "\n").collect(joining()),
                List.of("cat-file", "--batch-check=%(objectsize)"))
            .lines()
            .filter(line -> line.matches("\\d+"))
            .mapToLong(Long::parseLong)
            .sum();
    if (oldBytes + entries.stream().mapToLong(entry -> entry.path.toFile().length()).sum()
        > MAX_BYTES) {
      throw new TooManyChangesException((MAX_BYTES >> 20) + " MB");
    }
    Iterator<String> contents = git.contents(ids).iterator();
    List<FileChange> changes = new ArrayList<>();
    List<Path> leftOut = new ArrayList<>();
    int count = 0;
    for (Entry entry : entries) {
      String old = entry.id.isEmpty() ? null : contents.next();
      String now =
          Files.isRegularFile(entry.path) ? Files.readString(entry.path, ISO_8859_1) : null;
      // Of a file in Git LFS the history has only a pointer.
      if (old != null && old.startsWith("version https://git-lfs.")) {
        leftOut.add(entry.path);
      } else if (old != null || now != null) {
        FileChange change = new FileChange(entry.oldPath, old, entry.path, now);
        OwnBlock.ignoreIn(change);
        changes.add(change);
        count += change.edits().size();
        if (count > MAX_CHANGES) {
          throw new TooManyChangesException(MAX_CHANGES + " runs of changed lines");
        }
      }
    }

    // The layout of a resource is no edit, but is part of the base.
    changes.removeIf(
        file -> file.edits().isEmpty() && (file.isCode() || file.path().endsWith("pom.xml")));
    for (Entry entry : all) {
      if (entry.type != Type.FILE) {
        Difference within = entry.type == Type.SUBMODULE ? inSubmodule(entry) : entry.leftOut();
        changes.addAll(within.files);
        leftOut.addAll(within.leftOut);
      }
    }
    return new Difference(changes, leftOut);
  }

  private Difference inSubmodule(Entry entry) throws IOException {
    Git own = new Git(entry.path);
    return Files.exists(entry.path.resolve(".git"))
            && !entry.id.isEmpty()
            && own.commit(entry.id).isPresent()
        ? new WorkingTree(entry.path, own, isOutput).since(entry.id)
        : entry.leftOut();
  }

  private List<Entry> entries(String commit) throws IOException {
    Path scratch = Files.createTempDirectory("pafl-git");
    try {
      Iterator<String> fields =
          withNewFiles(commit, scratch.resolve("index"))
              .names(
                  "diff-index",
                  "--raw",
                  "-z",
                  "--no-abbrev",
                  "--find-renames",
                  "--ignore-submodules=none",
                  commit,
                  "--")
              .iterator();
      List<Entry> entries = new ArrayList<>();
      while (fields.hasNext()) {
        // The old and the new mode, the old and the new id, and what happened.
        String[] facts = fields.next().substring(1).split(" ", -1);
        Path oldPath = root.resolve(fields.next());
        Path path = facts[4].startsWith("R") ? root.resolve(fields.next()) : oldPath;
        Type type =
            facts[0].equals("160000") || facts[1].equals("160000")
                ? Type.SUBMODULE
                : facts[0].equals("120000") || Files.isSymbolicLink(path) ? Type.LINK : Type.FILE;
        entries.add(new Entry(oldPath, facts[0].equals("000000") ? "" : facts[2], path, type));
      }
      return entries;
    } finally {
      FileTrees.delete(scratch);
    }
  }

  /**
   * Git compares only the files in its index, so a copy of that gets those that are new and not
   * ignored. Their entries may name any object, since Git then reads the files themselves.
   */
  private Git withNewFiles(String anyObject, Path index) throws IOException {
    List<String> names =
        new ArrayList<>(git.names("ls-files", "-z", "--others", "--exclude-standard"));
    names.removeIf(
        name ->
            name.endsWith("/")
                || isOutput.test(root.resolve(name))
                || root.resolve(name).toFile().length() > MAX_NEW_FILE);
    if (names.size() > MAX_FILES / 2) {
      // So many are a tool's files that nobody told Git to ignore.
      names.removeIf(name -> !name.matches("(.*/)?src/(main|test)/.*"));
    }
    Path original = root.resolve(git.find("rev-parse", "--git-path", "index").orElseThrow());
    if (Files.exists(original)) {
      Files.copy(original, index, StandardCopyOption.COPY_ATTRIBUTES);
    }
    Git copy = git.withIndex(index);
    // In a tree that was copied, every file would otherwise look changed.
    copy.find("update-index", "-q", "--unmerged", "--refresh");
    if (!names.isEmpty()) {
      copy.run(
          names.stream().map(name -> "100644 " + anyObject + "\t" + name + "\0").collect(joining()),
          List.of("update-index", "-z", "--index-info"));
    }
    return copy;
  }
}
