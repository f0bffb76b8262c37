package io.github.pafl.maven.internal.changes;

import io.github.pafl.engine.internal.warning.Warning;

/** The wording of the warnings about finding what has changed. */
public final class ChangeWarnings {
  private ChangeWarnings() {}

  public static Warning noSuchBase(String base) {
    return new Warning(
        "no-such-base",
        "The repository has no branch or commit %s, so only uncommitted changes count. Fetch it, or correct pafl.base."
            .formatted(base));
  }

  public static Warning targetNotFetched(String branch) {
    return new Warning(
        "no-such-base",
        "The pull request's target %s is not in this clone, so its changes do not count. Fetch that branch with its history, on GitHub with fetch-depth: 0, or set pafl.changes to false."
            .formatted(branch));
  }

  public static Warning noCommonCommit(String base) {
    return new Warning(
        "no-such-base",
        "This clone has no commit that HEAD shares with %s, so only uncommitted changes count. If it is shallow, run git fetch --unshallow. Otherwise set pafl.base."
            .formatted(base));
  }

  public static Warning shallowClone() {
    return new Warning(
        "no-such-base",
        "This clone is shallow, so PAFL could not look for the cause in earlier commits. Run git fetch --deepen=20 before the build, or on GitHub set fetch-depth: 0.");
  }

  public static Warning tooManyChanges(String base, String limit) {
    return new Warning(
        "too-many-changes",
        "The changes since %s have more than %s, so they do not count. Set pafl.base to a nearer commit, or have Git ignore the files that are generated."
            .formatted(base, limit));
  }

  public static Warning gitFailed(String cause) {
    String remedy =
        cause.startsWith("Cannot run program")
            ? "Put git on the PATH"
            : cause.matches("(?s).*(promisor|unable to read|lazy fetch).*")
                ? "If this is a partial clone, fetch the base's files by running git diff against it once"
                : "Check that git diff works there";
    return new Warning(
        "git-failed",
        "Git could not tell all that has changed (%s), so some changes do not count. %s, or set pafl.changes to false."
            .formatted(cause, remedy));
  }
}
