package io.github.pafl.agent.internal.effects;

import java.io.File;
import java.net.SocketAddress;

/** Is told of what code is about to do outside the JVM. It forbids that by throwing. */
public interface EffectPolicy {
  /** What is about to happen to a file. */
  enum Change {
    /** It is opened for writing, and made if it is missing. Links are followed. */
    WRITE,
    /** The same, but only its end is written to. */
    APPEND,
    /** The file is created, which does nothing to one that exists. */
    CREATE,
    /** The file is the target of a copy or a move. */
    REPLACE,
    DELETE,
    /** The file is the source of a move, with all that it holds. */
    MOVE,
    /** Its attributes change, or it gets a second name by which it could be written. */
    ATTRIBUTES
  }

  /** The file is a {@code File} or a {@code Path}. */
  void changing(Object file, Change change);

  /** A file of some new name is about to be made in the directory. */
  default void creatingIn(File directory) {}

  /** That file now has a name. */
  void created(File file);

  /** Files are about to change by paths that are relative to a directory that is not told. */
  void usingDirectoryStream();

  void startingProcess(String[] command);

  default void endingProcess() {}

  /** The class loads native code, whose writes the JDK does not see. */
  default void loadingLibrary(Class<?> caller) {}

  default void openingSocket() {}

  /** A server socket or a channel is about to get a port of this machine. */
  default void listening(Object server) {}

  default void connecting(SocketAddress address) {}

  default void exiting() {}

  /** Any shutdown hooks have run, and nothing follows. */
  default void halting() {}
}
