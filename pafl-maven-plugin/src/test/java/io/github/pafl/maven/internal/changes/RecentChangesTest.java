package io.github.pafl.maven.internal.changes;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.pafl.engine.internal.evidence.Evidence;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.eclipse.jgit.api.Git;
import org.eclipse.jgit.api.errors.GitAPIException;
import org.eclipse.jgit.lib.PersonIdent;
import org.eclipse.jgit.revwalk.RevCommit;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RecentChangesTest {
  private static final String UNCOMMITTED = "was changed and is not committed yet";

  @TempDir Path directory;
  private Path root;
  private Git git;

  @BeforeEach
  void createARepository() throws GitAPIException {
    SelfContainedGit.install();
    root = directory.resolve("first");
    git = Git.init().setDirectory(root.toFile()).setInitialBranch("main").call();
  }

  @AfterEach
  void close() {
    git.close();
  }

  @Test
  void beforeTheFirstCommitNothingHasChanged() throws IOException {
    write("A.java", "a\nb\n");
    assertThat(changes("A.java", null)).isEmpty();
  }

  @Test
  void editsCountButLineEndsAndIndentationDoNot() throws Exception {
    commit("a\nb\nc\nd\ne\n");
    write("A.java", "  a\r\nB\r\nc\r\ne\r\n");
    String removal = "is next to code that was removed and is not committed yet";
    assertThat(changes("A.java", null)).isEqualTo(Map.of(2, UNCOMMITTED, 3, removal, 4, removal));
  }

  @Test
  void aBranchCountsFromWhereItLeftItsBase() throws Exception {
    commit("a\nb\nc\n");
    git.branchCreate().setName("topic").call();
    commit("a\nb\nC\n");
    git.checkout().setName("topic").call();
    git.tag().setName("v1").setTagger(new PersonIdent("n", "e")).call();
    commit("A\nb\nc\n");
    write("A.java", "A\nB\nc\n");
    assertThat(changes("A.java", null))
        .isEqualTo(Map.of(1, "was changed since this branch left main", 2, UNCOMMITTED));
    assertThat(changes("A.java", "v1")).containsEntry(1, "was changed since this branch left v1");
    assertThat(changes("A.java", "HEAD")).containsOnlyKeys(2);
    try (RecentChanges changes = new RecentChanges(root, Optional.of("no such"))) {
      assertThat(changes.lacksBase()).isTrue();
    }
  }

  @Test
  void aNewFileCountsUnlessItIsIgnored() throws Exception {
    write(".gitignore", "target/\n");
    commit("a\n");
    write("B.java", "b\n");
    write("target/generated/C.java", "c\n");
    assertThat(changes("B.java", null)).containsKey(1);
    assertThat(changes("target/generated/C.java", null)).isEmpty();
  }

  @Test
  void aShallowCloneHasItsUncommittedChanges() throws Exception {
    RevCommit first = commit("a\nb\n");
    git.checkout().setCreateBranch(true).setName("topic").call();
    RevCommit second = commit("A\nb\n");
    write(".git/shallow", first.name() + "\n" + second.name() + "\n");
    write("A.java", "A\nB\n");
    assertThat(changes("A.java", null)).containsOnlyKeys(2);
  }

  @Test
  void aWorktreeHasItsOwnHead() throws Exception {
    git.branchCreate().setName("topic").setStartPoint(commit("a\nb\n")).call();
    commit("A\nb\n");
    write(".git/worktrees/second/HEAD", "ref: refs/heads/topic\n");
    write(".git/worktrees/second/commondir", "../..\n");
    write(".git/worktrees/second/gitdir", directory.resolve("second/.git") + "\n");
    write("../second/.git", "gitdir: " + root.resolve(".git/worktrees/second") + "\n");
    root = directory.resolve("second");
    write("A.java", "a\nB\n");
    assertThat(changes("A.java", null)).containsOnlyKeys(2);
  }

  private void write(String file, String text) throws IOException {
    Files.createDirectories(root.resolve(file).normalize().getParent());
    Files.writeString(root.resolve(file).normalize(), text);
  }

  private RevCommit commit(String text) throws IOException, GitAPIException {
    write("A.java", text);
    git.add().addFilepattern(".").call();
    return git.commit().setMessage("m").setAuthor("n", "e").setCommitter("n", "e").call();
  }

  private Map<Integer, String> changes(String file, String base) throws IOException {
    TreeMap<Integer, Integer> lines = new TreeMap<>();
    IntStream.rangeClosed(1, 9).forEach(line -> lines.put(line, line));
    try (RecentChanges changes = new RecentChanges(root, Optional.ofNullable(base))) {
      return changes.in(root.resolve(file), lines).stream()
          .collect(Collectors.toMap(Evidence::block, Evidence::text));
    }
  }
}
