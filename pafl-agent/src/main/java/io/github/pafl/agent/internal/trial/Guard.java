package io.github.pafl.agent.internal.trial;

import io.github.pafl.agent.internal.journal.ExperimentResult;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.nio.file.StandardOpenOption;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The calls that are woven into the JDK, to keep an experiment from lasting harm. It may create
 * files under the build directory, and change or delete only those.
 */
public final class Guard {
  /** Each with all that is under it. */
  private static final Set<Path> CREATED = new LinkedHashSet<>();

  private static volatile @Nullable Thread supervisor;
  private static Path buildDirectory = Paths.get("");
  private static Path temporary = Paths.get("");

  private Guard() {}

  /** From now on, guards all threads but this one. */
  public static synchronized void start(File build, File scratch) throws IOException {
    buildDirectory = build.toPath().toRealPath();
    temporary = Files.createDirectories(scratch.toPath()).toRealPath();
    supervisor = Thread.currentThread();
  }

  /** Deletes what the last experiment created. */
  public static synchronized void cleanUp() {
    CREATED.forEach(Guard::delete);
    CREATED.clear();
    File[] left = temporary.toFile().listFiles();
    for (File file : left == null ? new File[0] : left) {
      delete(file.toPath());
    }
    temporary.toFile().mkdirs();
  }

  /** A file is opened for writing. */
  public static void writes(@Nullable Object file) {
    allow(file, true, true, "writing ");
  }

  /** A file is opened with a mode of {@code RandomAccessFile}'s, or with NIO's options. */
  public static void opens(@Nullable Object file, @Nullable Object how) {
    Set<?> options = how instanceof Set ? (Set<?>) how : Collections.emptySet();
    if (options.contains(StandardOpenOption.DELETE_ON_CLOSE)) {
      replaces(file);
    }
    if ((how instanceof String && !how.equals("r"))
        || options.contains(StandardOpenOption.WRITE)
        || options.contains(StandardOpenOption.APPEND)) {
      writes(file);
    }
  }

  /** A file, a directory or a link is made, which does nothing to one that exists. */
  public static void creates(@Nullable Object file) {
    Path path = pathOf(file);
    if (path != null && !Files.exists(path, LinkOption.NOFOLLOW_LINKS)) {
      allow(path, false, true, "creating ");
    }
  }

  /** A file of some new name is made in a directory, or in the temporary one. */
  public static void createsIn(@Nullable Object directory) {
    Path path = pathOf(directory);
    creates(path == null ? null : path.resolve("a temporary file"));
  }

  /** What {@link #createsIn} has allowed now has a name. */
  public static synchronized void created(@Nullable Object file) {
    Path path = pathOf(file);
    if (path != null) {
      CREATED.add(resolve(path, false));
    }
  }

  public static void deletes(@Nullable Object file) {
    allow(file, false, false, "deleting ");
  }

  /** A file is the target of a copy or a move. */
  public static void replaces(@Nullable Object file) {
    allow(file, false, true, "writing ");
  }

  /** Its attributes change, or it gets a second name by which it could be written. */
  public static void changes(@Nullable Object file) {
    allow(file, true, false, "changing ");
  }

  public static void moves(@Nullable Object from, @Nullable Object to) {
    allow(from, false, false, "moving ");
    replaces(to);
  }

  public static void links(@Nullable Object link, @Nullable Object existing) {
    changes(existing);
    creates(link);
  }

  public static void usesProcess() {
    block("starting or ending a process");
  }

  public static void opensSocket() {
    block("opening a socket");
  }

  /** Its paths are relative to a directory that it does not tell. */
  public static void usesDirectoryStream() {
    block("changing a file through a SecureDirectoryStream");
  }

  public static void exits() {
    if (isGuarded()) {
      throw Trials.stop(ExperimentResult.Ending.CRASHED, "");
    }
  }

  private static synchronized void allow(
      @Nullable Object file, boolean follows, boolean mayCreate, String action) {
    Path given = pathOf(file);
    if (given == null || given.toString().matches("/dev/null|NUL")) {
      return;
    }
    Path path = resolve(given, follows);
    boolean exists = Files.exists(path, LinkOption.NOFOLLOW_LINKS);
    // Where a link still stands after links were followed, it leads to no file, and to anywhere.
    boolean dangling = follows && Files.isSymbolicLink(path);
    if (!dangling && (isOwn(path) || (!exists && !mayCreate))) {
      return;
    } else if (exists || !path.startsWith(buildDirectory)) {
      block(action + path);
    }
    CREATED.add(path);
  }

  private static boolean isOwn(Path path) {
    for (Path above = path; above != null; above = above.getParent()) {
      if (above.equals(temporary) || CREATED.contains(above)) {
        return true;
      }
    }
    return false;
  }

  /** The path with no link in it, but for its last name if that is not to be followed. */
  private static Path resolve(Path given, boolean follows) {
    Path path = given.toAbsolutePath();
    Path parent = path.getParent();
    try {
      if (follows || parent == null) {
        return path.toRealPath();
      }
    } catch (IOException e) {
      // It does not exist yet, but its directory may.
    }
    return parent == null ? path : resolve(parent, true).resolve(path.getFileName()).normalize();
  }

  /** Null if there is nothing to guard. */
  private static @Nullable Path pathOf(@Nullable Object file) {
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

  private static void block(String action) {
    if (isGuarded()) {
      throw Trials.stop(ExperimentResult.Ending.BLOCKED, action);
    }
  }

  private static boolean isGuarded() {
    Thread free = supervisor;
    return free != null && !free.equals(Thread.currentThread());
  }

  private static void delete(Path path) {
    File file = path.toFile();
    File[] children =
        Files.isDirectory(path, LinkOption.NOFOLLOW_LINKS) && file.setWritable(true)
            ? file.listFiles()
            : null;
    for (File child : children == null ? new File[0] : children) {
      delete(child.toPath());
    }
    file.delete();
  }
}
