package io.github.pafl.maven.internal.changes;

import io.github.pafl.engine.internal.evidence.Evidence;
import io.github.pafl.engine.internal.evidence.EvidenceKind;
import io.github.pafl.maven.internal.files.FileTrees;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import org.eclipse.jgit.diff.Edit;
import org.eclipse.jgit.diff.HistogramDiff;
import org.eclipse.jgit.diff.RawText;
import org.eclipse.jgit.diff.RawTextComparator;
import org.eclipse.jgit.errors.RevisionSyntaxException;
import org.eclipse.jgit.lib.ObjectId;
import org.eclipse.jgit.lib.Repository;
import org.eclipse.jgit.revwalk.RevCommit;
import org.eclipse.jgit.revwalk.RevWalk;
import org.eclipse.jgit.revwalk.filter.RevFilter;
import org.eclipse.jgit.storage.file.FileRepositoryBuilder;
import org.eclipse.jgit.treewalk.FileTreeIterator;
import org.eclipse.jgit.treewalk.TreeWalk;
import org.eclipse.jgit.treewalk.filter.PathFilter;

/** The lines of a working tree that are uncommitted, or that its branch has changed. */
public final class RecentChanges implements AutoCloseable {
  private static final List<String> USUAL_BASES =
      List.of("origin/HEAD", "origin/main", "origin/master", "main", "master");
  private static final double COMMITTED = 0.75;

  private record Version(RevCommit commit, double strength, String when) {}

  private final Path root;
  private final Repository repository;
  private final List<Version> versions = new ArrayList<>();
  private boolean baseFound;

  /** Opens the repository whose working tree is the directory. */
  public RecentChanges(Path root, Optional<String> base) throws IOException {
    SelfContainedGit.install();
    this.root = root;
    repository = new FileRepositoryBuilder().setWorkTree(root.toFile()).setMustExist(true).build();
    try (RevWalk walk = new RevWalk(repository)) {
      ObjectId head = repository.resolve("HEAD");
      if (head != null) {
        versions.add(new Version(walk.parseCommit(head), 1, "and is not committed yet"));
        for (String name : base.map(List::of).orElse(USUAL_BASES)) {
          baseFound = baseFound || addBase(name, head, walk);
        }
      }
    } catch (IOException | RuntimeException e) {
      close();
      throw e;
    }
  }

  public boolean lacksBase() {
    return !baseFound && !versions.isEmpty();
  }

  /**
   * Evidence about the suspects of one file.
   *
   * @param blocks by the numbers of their lines
   */
  public List<Evidence> in(Path file, NavigableMap<Integer, Integer> blocks) throws IOException {
    if (!file.startsWith(root) || !Files.isRegularFile(file)) {
      return List.of();
    }
    String path = FileTrees.relative(root, file);
    RawText now = new RawText(Files.readAllBytes(file));
    Map<Integer, Evidence> evidence = new TreeMap<>();
    for (Version version : versions) {
      RawText then = textOf(path, version.commit);
      if (then.size() == 0 && isNotOurs(path)) {
        return List.of();
      }
      for (Edit edit : new HistogramDiff().diff(RawTextComparator.WS_IGNORE_ALL, then, now)) {
        boolean removal = edit.getLengthB() == 0;
        String text =
            (removal ? "is next to code that was removed " : "was changed ") + version.when;
        if (!removal || !then.getString(edit.getBeginA(), edit.getEndA(), true).isBlank()) {
          blocks
              .subMap(edit.getBeginB(), removal, edit.getEndB() + 1, removal)
              .values()
              .forEach(
                  block ->
                      evidence.putIfAbsent(
                          block,
                          new Evidence(EvidenceKind.CHANGED, block, version.strength, text)));
        }
      }
    }
    return List.copyOf(evidence.values());
  }

  @Override
  public void close() {
    // The repository's own close would start JGit's cache, whose thread outlives the build.
    repository.getObjectDatabase().close();
    repository.getRefDatabase().close();
  }

  private boolean addBase(String name, ObjectId head, RevWalk walk) throws IOException {
    ObjectId base;
    try {
      base = repository.resolve(name + "^{commit}");
    } catch (RevisionSyntaxException e) {
      return false;
    }
    if (base != null) {
      walk.setRevFilter(RevFilter.MERGE_BASE);
      walk.markStart(List.of(walk.parseCommit(head), walk.parseCommit(base)));
      // A shallow clone may not reach back to where the two parted.
      RevCommit fork = walk.next();
      if (fork != null && !fork.equals(head)) {
        versions.add(new Version(fork, COMMITTED, "since this branch left " + name));
      }
    }
    return base != null;
  }

  private RawText textOf(String path, RevCommit commit) throws IOException {
    try (TreeWalk walk = TreeWalk.forPath(repository, path, commit.getTree())) {
      return walk == null
          ? RawText.EMPTY_TEXT
          : new RawText(repository.open(walk.getObjectId(0)).getBytes());
    }
  }

  /** Generated sources are ignored, and a submodule's belong to another repository. */
  private boolean isNotOurs(String path) throws IOException {
    try (TreeWalk walk = new TreeWalk(repository)) {
      walk.addTree(new FileTreeIterator(repository));
      walk.setFilter(PathFilter.create(path));
      walk.setRecursive(true);
      return !walk.next()
          || !walk.getPathString().equals(path)
          || walk.getTree(0, FileTreeIterator.class).isEntryIgnored();
    }
  }
}
