package io.github.pafl.agent.internal.effects;

import io.github.pafl.agent.internal.journal.Reach;
import io.github.pafl.agent.internal.runtime.AgentThread;
import java.io.File;
import java.io.IOException;
import java.net.DatagramSocket;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
import java.net.SocketAddress;
import java.nio.channels.NetworkChannel;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Supplier;

/**
 * Notes what a run reaches outside its JVM, and ends the JVM before it passes its limit. What is
 * allowed goes on to another policy.
 */
public final class ReachPolicy implements EffectPolicy {
  private final EffectPolicy next;
  private final File agentDirectory;
  private final Reach limit;
  private final Path temporary =
      FileOperations.resolve(Paths.get(System.getProperty("java.io.tmpdir")), true);
  private final Path scratch;
  private final Set<String> reached = new TreeSet<>();
  private final Set<Path> made = new HashSet<>();
  private final List<Object> servers = new ArrayList<>();

  /** The directory above the agent's holds the variant's own copy of the project. */
  public ReachPolicy(EffectPolicy next, File agentDirectory, Reach limit) {
    this.next = next;
    this.agentDirectory = agentDirectory;
    this.limit = limit;
    scratch = FileOperations.resolve(agentDirectory.toPath().resolve(".."), true);
  }

  @Override
  public void changing(Object file, Change change) {
    check(() -> directoryOf(file, change));
    next.changing(file, change);
  }

  @Override
  public void creatingIn(File directory) {
    check(() -> directoryOf(new File(directory, "new file"), Change.CREATE));
  }

  @Override
  public void created(File file) {
    check(() -> own(FileOperations.resolve(file.toPath(), false)));
    next.created(file);
  }

  @Override
  public void usingDirectoryStream() {
    next.usingDirectoryStream();
  }

  @Override
  public void startingProcess(String[] command) {
    check(() -> Reach.PROGRAM + command[0]);
    next.startingProcess(command);
  }

  @Override
  public void loadingLibrary(Class<?> caller) {
    next.loadingLibrary(caller);
  }

  @Override
  public void listening(Object server) {
    check(
        () -> {
          servers.add(server);
          return "";
        });
  }

  @Override
  public void connecting(SocketAddress address) {
    // Not on the agent's thread, which would wait for a socket's lock that this thread holds.
    if (!(address instanceof InetSocketAddress)) {
      check(() -> Reach.ADDRESS + address);
      return;
    }
    InetSocketAddress remote = (InetSocketAddress) address;
    InetAddress host = remote.getAddress();
    boolean local = host != null && (host.isLoopbackAddress() || host.isAnyLocalAddress());
    if (!local || !isOwnPort(remote.getPort())) {
      String name = local ? "localhost" : remote.getHostString();
      check(() -> Reach.ADDRESS + name + ":" + remote.getPort());
    }
  }

  @Override
  public void halting() {
    next.halting();
  }

  /** Gives "" for a change that any run may make. */
  private String directoryOf(Object file, Change change) {
    Path given;
    try {
      given = file instanceof File ? Paths.get(((File) file).getPath()) : (Path) file;
    } catch (InvalidPathException e) {
      return ""; // The change is about to fail.
    }
    Path path = FileOperations.resolve(given, change == Change.WRITE || change == Change.APPEND);
    boolean exists = Files.exists(path, LinkOption.NOFOLLOW_LINKS);
    boolean doesNothing =
        exists
            ? change == Change.CREATE
            : change == Change.DELETE || change == Change.MOVE || change == Change.ATTRIBUTES;
    if (doesNothing || isOwn(path) || (given.startsWith("/dev") && !given.startsWith("/dev/shm"))) {
      return "";
    }
    if (!exists) {
      own(path);
    }
    return !exists && temporary.equals(path.getParent()) ? "" : Reach.DIRECTORY + path.getParent();
  }

  private String own(Path path) {
    made.add(path);
    return "";
  }

  private boolean isOwn(Path path) {
    for (Path above = path; above != null; above = above.getParent()) {
      if (made.contains(above) || above.equals(scratch)) {
        return true;
      }
    }
    return false;
  }

  private boolean isOwnPort(int port) {
    List<Object> known;
    synchronized (this) {
      known = new ArrayList<>(servers);
    }
    return known.stream().anyMatch(server -> portOf(server) == port);
  }

  private static int portOf(Object server) {
    try {
      SocketAddress address =
          server instanceof ServerSocket
              ? ((ServerSocket) server).getLocalSocketAddress()
              : server instanceof DatagramSocket
                  ? ((DatagramSocket) server).getLocalSocketAddress()
                  : ((NetworkChannel) server).getLocalAddress();
      return address instanceof InetSocketAddress ? ((InetSocketAddress) address).getPort() : -1;
    } catch (IOException e) {
      return -1; // It has been closed.
    }
  }

  /** Runs on the agent's thread, away from the test's mocks. That thread's own writes are ours. */
  private void check(Supplier<String> item) {
    try {
      if (AgentThread.isCurrent()) {
        return;
      }
      Boolean admitted =
          new AgentThread.Task<Boolean>() {
            @Override
            protected Boolean work() throws IOException {
              return admit(item);
            }
          }.call();
      if (Boolean.TRUE.equals(admitted)) {
        return;
      }
    } catch (StackOverflowError e) {
      throw e;
    } catch (Throwable e) {
      // What cannot be judged must not happen.
    }
    Runtime.getRuntime().halt(1);
  }

  private synchronized boolean admit(Supplier<String> finder) throws IOException {
    String item = finder.get();
    if (item.isEmpty() || reached.contains(item)) {
      return true;
    }
    boolean allowed = limit.allows(item);
    if (allowed) {
      reached.add(item);
    }
    new Reach(reached, allowed ? "" : item).writeAsLog(agentDirectory);
    return allowed;
  }
}
