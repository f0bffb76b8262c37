package io.github.pafl.maven.internal.changes;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toSet;

import io.github.pafl.engine.internal.change.Base;
import io.github.pafl.engine.internal.change.Edit;
import io.github.pafl.engine.internal.change.FileChange;
import io.github.pafl.engine.internal.change.GreenBuild;
import io.github.pafl.engine.internal.change.History;
import io.github.pafl.engine.internal.support.FileTrees;
import io.github.pafl.engine.internal.warning.Warning;
import java.io.IOException;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The history of a Git repository. Each question is put to Git once. */
public final class GitHistory implements History {

  private final Path root;
  private final Git git;
  private final WorkingTree tree;
  private final Optional<String> setting;
  private final Map<String, String> environment;
  private final Map<TreeState, WorkingTree.Difference> differences = new HashMap<>();
  private final List<Warning> aboutBases = new ArrayList<>();
  private @Nullable List<Base> bases;
  private @Nullable TreeState greenTree;
  private Function<Base, Optional<GreenBuild>> greenAt = base -> Optional.empty();
  private Optional<GreenBuild> lastGreen = Optional.empty();
  private boolean cutOff;

  /**
   * For the repository whose working tree is the directory.
   *
   * @param setting the base that the user named
   * @param environment in which a CI service may name the target of a pull request
   * @param isOutput whether a file that Git does not track is the build's doing
   */
  public GitHistory(
      Path root,
      Optional<String> setting,
      Map<String, String> environment,
      Predicate<Path> isOutput) {
    this.root = root;
    this.setting = setting;
    this.environment = environment;
    git = new Git(root);
    tree = new WorkingTree(root, git, isOutput);
  }

  /**
   * Makes the files of the last green build a base. The function tells the rest about that build.
   */
  public synchronized void remember(TreeState files, Function<Base, GreenBuild> build) {
    greenTree = files;
    greenAt = build.andThen(Optional::of);
  }

  @Override
  public synchronized Optional<GreenBuild> lastGreen() {
    return lastGreen;
  }

  @Override
  public Path repository() {
    return root;
  }

  /**
   * Gives a copy of the working tree a repository of its own, with the same commits. Plugins that
   * read the history then work there, and what they write stays in the copy.
   */
  public void copyTo(Path tree) {
    try {
      git.cloneTo(tree.resolve(".git"));
      Git copy = new Git(tree);
      copy.run("", List.of("config", "--remove-section", "remote.origin"));
      copy.run("", List.of("config", "core.bare", "false"));
      copy.run("", List.of("read-tree", "HEAD"));
    } catch (IOException e) {
      // Few builds need one, and the control shows whether this one does.
      FileTrees.tryToDelete(tree.resolve(".git"));
    }
  }

  /** False for a project that merely lies within another's repository, which ignores it. */
  public boolean covers(Path directory) {
    try {
      return directory.equals(root)
          || git.find("check-ignore", "--", directory.resolve("pom.xml").toString()).isEmpty();
    } catch (IOException e) {
      return true; // The next question gives the warning.
    }
  }

  @Override
  public synchronized List<Base> bases(Consumer<Warning> warnings) {
    if (bases == null) {
      bases = new ArrayList<>();
      try {
        findBases(bases, aboutBases::add);
        if (greenTree != null && !bases.isEmpty()) {
          lastGreen = addGreen(greenTree, bases).flatMap(greenAt);
        }
      } catch (IOException e) {
        // A copy of a worktree or of a submodule has a .git that leads nowhere, and so no history
        // to lose.
        if (!String.valueOf(e.getMessage()).startsWith("not a git repository")) {
          aboutBases.add(ChangeWarnings.gitFailed(String.valueOf(e.getMessage())));
        }
      }
    }
    aboutBases.forEach(warnings);
    return List.copyOf(bases);
  }

  private void findBases(List<Base> found, Consumer<Warning> warnings) throws IOException {
    Optional<String> head = git.commit("HEAD");
    if (head.isEmpty()) {
      return;
    }
    found.add(new Base(Base.Kind.LAST_COMMIT, head.get(), ""));
    List<String> parents = git.run("", List.of("rev-parse", "HEAD^@")).lines().toList();
    List<Warning> missing = new ArrayList<>();
    BaseBranch branch = new BaseBranch(git, environment);
    Predicate<Base> isEarlier = base -> !base.commit().equals(head.get());
    Optional<Base> fork =
        (setting.isPresent()
                ? branch.named(setting.get(), missing::add)
                : branch.find(head.get(), parents, missing::add))
            .filter(isEarlier);
    boolean goesBack = fork.isEmpty() && setting.isEmpty();
    if (goesBack) {
      fork = branch.builtBefore().filter(isEarlier);
    }
    fork.ifPresentOrElse(found::add, () -> missing.forEach(warnings));
    // While a merge is not committed, the last commit is one of its sides.
    addNew(
        found,
        Base.Kind.MERGED,
        git.commit("MERGE_HEAD").map(List::of).orElse(parents.size() > 1 ? parents : List.of()));

    if (goesBack
        && (CiService.isRunning(environment)
            || FileChange.editsOf(since(found.get(0), warnings)).isEmpty())) {
      // The tests may have failed at an earlier build too, so the steps go on from there.
      EarlierCommits earlier = EarlierCommits.before(fork.orElse(found.get(0)).commit(), git);
      addNew(found, Base.Kind.EARLIER_COMMIT, earlier.commits());
      cutOff =
          (missing.isEmpty() || fork.isPresent())
              && earlier.ranOut()
              && git.find("rev-parse", "--is-shallow-repository").equals(Optional.of("true"));
    }
  }

  /** Gives its base, unless the history has since been switched or rewritten. */
  private Optional<Base> addGreen(TreeState green, List<Base> found) throws IOException {
    String head = found.get(0).commit();
    if (!green.commit().equals(head)
        && (git.commit(green.commit()).isEmpty()
            || !git.find("merge-base", green.commit(), head).equals(Optional.of(green.commit())))) {
      return Optional.empty();
    }
    Optional<Base> same =
        found.stream()
            .filter(
                base ->
                    green.files().isEmpty()
                        && base.commit().equals(green.commit())
                        && base.kind() != Base.Kind.EARLIER_COMMIT)
            .findFirst();
    if (same.isPresent()) {
      return same;
    }
    Base own = new Base(Base.Kind.LAST_GREEN, green.commit(), "");
    // After a pull, far more may have changed since that build than since the last commit.
    found.add(green.commit().equals(head) ? 0 : 1, own);
    return Optional.of(own);
  }

  private static void addNew(List<Base> found, Base.Kind kind, List<String> commits) {
    for (String commit : commits) {
      if (found.stream().noneMatch(base -> base.commit().equals(commit))) {
        found.add(new Base(kind, commit, ""));
      }
    }
  }

  @Override
  public List<FileChange> since(Base base, Consumer<Warning> warnings) {
    return differenceFrom(base, warnings).files();
  }

  @Override
  public List<Path> leftOut(Base base) {
    return differenceFrom(base, warning -> {}).leftOut();
  }

  private synchronized WorkingTree.Difference differenceFrom(
      Base base, Consumer<Warning> warnings) {
    return differences.computeIfAbsent(
        base.kind() == Base.Kind.LAST_GREEN
            ? requireNonNull(greenTree)
            : new TreeState(base.commit(), Map.of()),
        state -> {
          try {
            return tree.since(state);
          } catch (WorkingTree.TooManyChangesException e) {
            warnings.accept(
                ChangeWarnings.tooManyChanges(base.inWords(), String.valueOf(e.getMessage())));
          } catch (IOException | InvalidPathException e) {
            warnings.accept(ChangeWarnings.gitFailed(String.valueOf(e.getMessage())));
          }
          return new WorkingTree.Difference(List.of(), List.of(root));
        });
  }

  @Override
  public Optional<LocalDate> lastCommitted(Path file) {
    try {
      return git.find(
              "log",
              "--no-show-signature",
              "--max-count=1",
              "--format=%ad",
              "--date=short",
              "--",
              FileTrees.relative(root, file))
          .map(LocalDate::parse);
    } catch (IOException e) {
      return Optional.empty();
    }
  }

  @Override
  public List<Path> convertedAtCheckout(List<Path> files) {
    try {
      // The files of one module have few directories, which keeps the command short.
      String[] command =
          Stream.concat(
                  Stream.of("ls-files", "-z", "--eol", "--"),
                  files.stream()
                      .filter(file -> file.startsWith(root))
                      .map(file -> FileTrees.relative(root, file.resolveSibling("")))
                      .map(name -> "./" + name)
                      .distinct())
              .toArray(String[]::new);
      Set<Path> converted =
          git.names(command).stream()
              .filter(entry -> entry.matches("(?s)i/lf +w/crlf .*"))
              .map(entry -> root.resolve(entry.substring(entry.indexOf('\t') + 1)))
              .collect(toSet());
      return files.stream().filter(converted::contains).toList();
    } catch (IOException e) {
      return List.of();
    }
  }

  @Override
  public Optional<String> commitOf(Edit edit, Base base) {
    String file = FileTrees.relative(root, edit.file().path());
    List<String> log =
        new ArrayList<>(List.of("log", "--no-show-signature", "--max-count=1", "--format=%h (%s)"));
    // Where a shallow clone ends, a commit has no parent, and seems to bring all that came before.
    log.add("--min-parents=1");
    try {
      if (edit.kind() == Edit.Kind.LINES && !edit.isRemoval()) {
        int line = edit.place().line();
        String commit =
            git.run("", List.of("blame", "--porcelain", "-w", "-L" + line + "," + line, "--", file))
                .replaceFirst("(?s) .*", "");
        // A line that was only moved may be older than the base.
        log.addAll(List.of(commit, "^" + base.commit(), "--"));
        return commit.matches("0*") ? Optional.empty() : git.find(log.toArray(String[]::new));
      }
      switch (edit.kind()) {
        case LINES ->
            edit.before().stream()
                .map(line -> line.shown().strip())
                .max(Comparator.comparingInt(String::length))
                .ifPresent(text -> log.add("-S" + text));
        case ADDED, RENAMED -> log.add("--diff-filter=AR");
        case REMOVED -> log.add("--diff-filter=D");
        case REPLACED, MODE -> log.add("--diff-filter=M");
      }
      git.commit("MERGE_HEAD").ifPresent(log::add);
      log.addAll(List.of(base.commit() + "..HEAD", "--", ":(literal)" + file));
      return git.find(log.toArray(String[]::new));
    } catch (IOException e) {
      return Optional.empty(); // The file is not committed yet.
    }
  }

  @Override
  public synchronized Optional<Warning> cutOff() {
    return cutOff
        ? Optional.of(ChangeWarnings.shallowClone(CiService.of(environment)))
        : Optional.empty();
  }
}
