package io.github.pafl.agent.internal.effects;

import io.github.pafl.agent.internal.journal.UndoScope;
import io.github.pafl.agent.internal.runtime.AgentThread;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Lets a re-run do anything, but first notes in the {@link UndoLog} how to take it back. */
public final class UndoPolicy implements EffectPolicy {
  private final UndoLog log;
  private final UndoScope scope;
  private final Path agentDirectory;
  private final Path project;
  private final List<String> classRoots;
  private final Consumer<Throwable> refusal;
  private final Runnable lastAct;
  private boolean buildDirectorySaved;

  /**
   * A policy that logs to the agent's directory.
   *
   * @param refusal ends the JVM, when something is about to change that cannot be saved
   * @param lastAct is run as the JVM ends
   */
  public UndoPolicy(
      File directory,
      UndoScope scope,
      List<String> classRoots,
      Consumer<Throwable> refusal,
      Runnable lastAct)
      throws IOException {
    agentDirectory = directory.toPath().toRealPath();
    project = FileOperations.resolve(Paths.get(scope.projectDirectory), true);
    log = new UndoLog(agentDirectory);
    this.scope = scope;
    this.classRoots = classRoots;
    this.refusal = refusal;
    this.lastAct = lastAct;
  }

  @Override
  public void changing(Object file, Change change) {
    new Saving() {
      @Override
      void save() throws IOException {
        saveBefore(file, change);
      }
    }.run();
  }

  @Override
  public void created(File file) {
    new Saving() {
      @Override
      void save() throws IOException {
        log.saveAsAbsent(FileOperations.resolve(file.toPath(), false));
      }
    }.run();
  }

  @Override
  public void usingDirectoryStream() {
    startingProcess(new String[0]);
  }

  @Override
  public void loadingLibrary(Class<?> caller) {
    if (caller.getClassLoader() != null) {
      startingProcess(new String[0]);
    }
  }

  /**
   * What another program will write is not known, so this keeps all that it may have written
   * before.
   */
  @Override
  public void startingProcess(String[] command) {
    new Saving() {
      @Override
      void save() throws IOException {
        log.saveNamedIn(Arrays.asList(command), Paths.get("").toAbsolutePath(), scope);
        if (!buildDirectorySaved && !scope.buildDirectory.isEmpty()) {
          buildDirectorySaved = true;
          saveWhatTestsWrote(Paths.get(scope.buildDirectory));
        }
      }
    }.run();
  }

  @Override
  public void halting() {
    lastAct.run();
  }

  private void saveBefore(Object file, Change change) throws IOException {
    Path given;
    try {
      given = file instanceof File ? Paths.get(((File) file).getPath()) : (Path) file;
    } catch (InvalidPathException e) {
      return; // The change is about to fail.
    }
    boolean writes = change == Change.WRITE || change == Change.APPEND;
    Path path = FileOperations.resolve(given, writes || change == Change.ATTRIBUTES);
    if (path.startsWith(agentDirectory)
        || Stream.of("/dev/fd", "/dev/stdout", "/dev/stderr", "/proc", "/sys")
            .anyMatch(given::startsWith)) {
      return;
    }
    if (change == Change.REPLACE && holdsNothingUnsaved(path)) {
      // A directory may arrive here with files of its own.
      log.save(path);
      log.saveAsAbsent(path);
    } else if (!Files.exists(path, LinkOption.NOFOLLOW_LINKS)) {
      if (writes || change == Change.CREATE) {
        log.save(path);
      }
    } else if (change == Change.MOVE) {
      log.saveTree(path);
    } else if (change != Change.CREATE
        && (change != Change.APPEND || path.startsWith(project))
        && (!writes || Files.isWritable(path))) {
      // A log outside the project keeps its new lines, since other programs may have added theirs.
      log.save(path);
    }
  }

  private boolean holdsNothingUnsaved(Path path) {
    return Files.isDirectory(path, LinkOption.NOFOLLOW_LINKS)
        ? path.toFile().canRead() && FileOperations.childrenOf(path).isEmpty()
        : !Files.exists(path, LinkOption.NOFOLLOW_LINKS)
            || (Files.isRegularFile(path, LinkOption.NOFOLLOW_LINKS) && log.knows(path));
  }

  private void saveWhatTestsWrote(Path directory) throws IOException {
    log.saveListing(directory);
    for (Path child : FileOperations.childrenOf(directory)) {
      if (UndoScope.belongsToABuild(child) || classRoots.contains(child.toString())) {
        continue;
      }
      if (Files.isDirectory(child, LinkOption.NOFOLLOW_LINKS)) {
        saveWhatTestsWrote(child);
      } else if (scope.wasWrittenByTests(child.toFile())) {
        log.save(FileOperations.resolve(child, false));
      }
    }
  }

  /** Runs on the agent's thread, away from the test's mocks. That thread's own writes are ours. */
  private abstract class Saving extends AgentThread.Task<Void> {
    abstract void save() throws IOException;

    @Override
    protected final @Nullable Void work() throws IOException {
      save();
      return null;
    }

    final void run() {
      try {
        if (!AgentThread.isCurrent()) {
          call();
        }
      } catch (StackOverflowError e) {
        throw e;
      } catch (Throwable e) {
        refusal.accept(e);
      }
    }
  }
}
