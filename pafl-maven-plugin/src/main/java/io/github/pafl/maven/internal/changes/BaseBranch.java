package io.github.pafl.maven.internal.changes;

import io.github.pafl.engine.internal.change.Base;
import io.github.pafl.engine.internal.warning.Warning;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Finds the branch that the checked-out one started from. */
final class BaseBranch {
  /** In which CI services name the target of a pull request. */
  private static final List<String> TARGET_VARIABLES =
      List.of(
          "GITHUB_BASE_REF",
          "CI_MERGE_REQUEST_TARGET_BRANCH_NAME",
          "CHANGE_TARGET",
          "BITBUCKET_PR_DESTINATION_BRANCH",
          "SYSTEM_PULLREQUEST_TARGETBRANCH",
          "BUILDKITE_PULL_REQUEST_BASE_BRANCH");

  private static final List<String> LONG_LIVED =
      List.of("main", "master", "trunk", "develop", "development", "dev");

  private final Git git;
  private final Consumer<Warning> warnings;

  BaseBranch(Git git, Consumer<Warning> warnings) {
    this.git = git;
    this.warnings = warnings;
  }

  /**
   * The one that the user names, else the pull request's target, else the nearest long-lived one.
   */
  Optional<Base> find(Optional<String> setting, Map<String, String> environment)
      throws IOException {
    Optional<String> target =
        TARGET_VARIABLES.stream()
            .map(
                name -> environment.getOrDefault(name, "").strip().replaceFirst("^refs/heads/", ""))
            .filter(name -> !name.isEmpty())
            .findFirst();
    Optional<String> name;
    if (setting.isPresent()) {
      name = firstKnown(setting.get(), "origin/" + setting.get());
      if (name.isEmpty()) {
        warnings.accept(ChangeWarnings.noSuchBase(setting.get()));
      }
    } else if (target.isPresent()) {
      name = firstKnown("origin/" + target.get(), target.get());
      if (name.isEmpty()) {
        warnings.accept(ChangeWarnings.targetNotFetched(target.get()));
      }
    } else {
      name = nearest();
    }
    if (name.isEmpty()) {
      return Optional.empty();
    }
    Optional<String> fork = git.find("merge-base", "HEAD", name.get());
    if (fork.isEmpty()) {
      warnings.accept(ChangeWarnings.noCommonCommit(name.get()));
    }
    return fork.map(commit -> new Base(Base.Kind.FORK, commit, name.get()));
  }

  private Optional<String> firstKnown(String... names) throws IOException {
    for (String name : names) {
      if (git.commit(name).isPresent()) {
        return Optional.of(name);
      }
    }
    return Optional.empty();
  }

  /** The one from which the fewest commits lead here. */
  private Optional<String> nearest() throws IOException {
    String current = git.find("symbolic-ref", "--quiet", "--short", "HEAD").orElse("");
    List<String> candidates = new ArrayList<>();
    if (LONG_LIVED.contains(current)) {
      candidates.add("refs/remotes/origin/" + current);
    } else {
      LONG_LIVED.forEach(name -> candidates.add("refs/remotes/origin/" + name));
      candidates.add("refs/remotes/origin/HEAD");
      LONG_LIVED.forEach(name -> candidates.add("refs/heads/" + name));
    }
    candidates.retainAll(
        git.run(
                "",
                Stream.concat(Stream.of("for-each-ref", "--format=%(refname)"), candidates.stream())
                    .toList())
            .lines()
            .toList());
    String best = null;
    long fewest = Long.MAX_VALUE;
    for (String candidate : candidates) {
      long commits =
          Long.parseLong(git.find("rev-list", "--count", candidate + "..HEAD").orElse("0"));
      if (commits < fewest) {
        fewest = commits;
        best = candidate;
      }
    }
    return Optional.ofNullable(best).map(ref -> ref.replaceFirst("^refs/(remotes|heads)/", ""));
  }
}
