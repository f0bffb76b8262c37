package io.github.pafl.agent.internal.experiment;

import io.github.pafl.agent.internal.effects.EffectPolicy;
import io.github.pafl.agent.internal.effects.FileOperations;
import io.github.pafl.agent.internal.journal.Outcome;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Keeps an experiment from lasting harm. It may create files under the build directory, and change
 * or delete only those.
 */
public final class Guard implements EffectPolicy {
  /** Each with all that is under it. */
  private final Set<Path> created = new LinkedHashSet<>();

  private final Thread supervisor = Thread.currentThread();
  private final Path buildDirectory;
  private final Path temporary;

  /** Guards all threads but this one. */
  public Guard(File build, File scratch) throws IOException {
    buildDirectory = build.toPath().toRealPath();
    temporary = Files.createDirectories(scratch.toPath()).toRealPath();
  }

  /** Deletes what the last experiment created. */
  public synchronized void cleanUp() {
    created.forEach(FileOperations::delete);
    created.clear();
    FileOperations.childrenOf(temporary).forEach(FileOperations::delete);
    temporary.toFile().mkdirs();
  }

  @Override
  public void changing(Object file, Change change) {
    Path path = pathOf(file);
    if (path == null) {
      return;
    }
    switch (change) {
      case WRITE:
      case APPEND:
        allow(path, true, true, "writing ");
        break;
      case CREATE:
        if (!Files.exists(path, LinkOption.NOFOLLOW_LINKS)) {
          allow(path, false, true, "creating ");
        }
        break;
      case REPLACE:
        allow(path, false, true, "writing ");
        break;
      case DELETE:
        allow(path, false, false, "deleting ");
        break;
      case MOVE:
        allow(path, false, false, "moving ");
        break;
      case ATTRIBUTES:
        allow(path, true, false, "changing ");
        break;
    }
  }

  @Override
  public void creatingIn(File directory) {
    changing(new File(directory, "a temporary file"), Change.CREATE);
  }

  @Override
  public synchronized void created(File file) {
    Path path = pathOf(file);
    if (path != null) {
      created.add(FileOperations.resolve(path, false));
    }
  }

  @Override
  public void startingProcess(String[] command) {
    endingProcess();
  }

  @Override
  public void endingProcess() {
    block("starting or ending a process");
  }

  @Override
  public void openingSocket() {
    block("opening a socket");
  }

  @Override
  public void usingDirectoryStream() {
    block("changing a file through a SecureDirectoryStream");
  }

  @Override
  public void exiting() {
    if (isGuarded()) {
      throw ExperimentHooks.stop(Outcome.CRASHED, "");
    }
  }

  private synchronized void allow(Path given, boolean follows, boolean mayCreate, String action) {
    if (given.toString().matches("/dev/null|NUL")) {
      return;
    }
    Path path = FileOperations.resolve(given, follows);
    boolean exists = Files.exists(path, LinkOption.NOFOLLOW_LINKS);
    // Where a link still stands after links were followed, it leads to no file, and to anywhere.
    boolean dangling = follows && Files.isSymbolicLink(path);
    if (!dangling && (isOwn(path) || (!exists && !mayCreate))) {
      return;
    } else if (exists || !path.startsWith(buildDirectory)) {
      block(action + path);
    }
    created.add(path);
  }

  private boolean isOwn(Path path) {
    for (Path above = path; above != null; above = above.getParent()) {
      if (above.equals(temporary) || created.contains(above)) {
        return true;
      }
    }
    return false;
  }

  /** Null if there is nothing to guard. */
  private @Nullable Path pathOf(Object file) {
    if (!isGuarded()) {
      return null;
    }
    try {
      return file instanceof File ? ((File) file).toPath() : (Path) file;
    } catch (InvalidPathException e) {
      block("using the file " + file);
      return null;
    }
  }

  private void block(String action) {
    if (isGuarded()) {
      throw ExperimentHooks.stop(Outcome.BLOCKED, action);
    }
  }

  private boolean isGuarded() {
    return !supervisor.equals(Thread.currentThread());
  }
}
