package io.github.pafl.agent.internal.effects;

import io.github.pafl.agent.internal.effects.EffectPolicy.Change;
import java.io.File;
import java.net.DatagramPacket;
import java.net.SocketAddress;
import java.nio.file.StandardOpenOption;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The calls that are woven into the JDK. Each tells the policy, once there is one. */
public final class JdkCalls {
  private static volatile @Nullable EffectPolicy policy;

  private JdkCalls() {}

  public static void follow(EffectPolicy given) {
    policy = given;
  }

  /** A {@code FileOutputStream} is opened. */
  public static void writes(@Nullable Object file, boolean append) {
    tell(file, append ? Change.APPEND : Change.WRITE);
  }

  /** A file is opened with a mode of {@code RandomAccessFile}'s, or with NIO's options. */
  public static void opens(@Nullable Object file, @Nullable Object how) {
    if (how instanceof Set) {
      Set<?> options = (Set<?>) how;
      if (options.contains(StandardOpenOption.DELETE_ON_CLOSE)) {
        replaces(file);
      }
      if (options.contains(StandardOpenOption.WRITE)
          || options.contains(StandardOpenOption.APPEND)) {
        writes(file, options.contains(StandardOpenOption.APPEND));
      }
    } else if (how != null && !how.equals("r")) {
      writes(file, false);
    }
  }

  public static void creates(@Nullable Object file) {
    tell(file, Change.CREATE);
  }

  public static void createsIn(@Nullable Object directory) {
    EffectPolicy current = policy;
    if (current != null && directory != null) {
      current.creatingIn((File) directory);
    }
  }

  public static void created(Object file) {
    EffectPolicy current = policy;
    if (current != null) {
      current.created((File) file);
    }
  }

  public static void deletes(@Nullable Object file) {
    tell(file, Change.DELETE);
  }

  public static void replaces(@Nullable Object file) {
    tell(file, Change.REPLACE);
  }

  public static void changes(@Nullable Object file) {
    tell(file, Change.ATTRIBUTES);
  }

  public static void moves(@Nullable Object from, @Nullable Object to) {
    tell(from, Change.MOVE);
    replaces(to);
  }

  public static void links(@Nullable Object link, @Nullable Object existing) {
    changes(existing);
    creates(link);
  }

  public static void startsProcess(Object command) {
    EffectPolicy current = policy;
    if (current != null) {
      current.startingProcess((String[]) command);
    }
  }

  public static void loadsLibrary(@Nullable Object caller) {
    EffectPolicy current = policy;
    if (current != null && caller != null) {
      current.loadingLibrary((Class<?>) caller);
    }
  }

  public static void endsProcess() {
    EffectPolicy current = policy;
    if (current != null) {
      current.endingProcess();
    }
  }

  public static void opensSocket() {
    EffectPolicy current = policy;
    if (current != null) {
      current.openingSocket();
    }
  }

  public static void listens(Object server) {
    EffectPolicy current = policy;
    if (current != null) {
      current.listening(server);
    }
  }

  /** To an address, or to that of a packet. */
  public static void connects(@Nullable Object target) {
    EffectPolicy current = policy;
    Object address = target;
    if (target instanceof DatagramPacket) {
      DatagramPacket packet = (DatagramPacket) target;
      address =
          packet.getAddress() == null || packet.getPort() < 0 ? null : packet.getSocketAddress();
    }
    if (current != null && address instanceof SocketAddress) {
      current.connecting((SocketAddress) address);
    }
  }

  public static void usesDirectoryStream() {
    EffectPolicy current = policy;
    if (current != null) {
      current.usingDirectoryStream();
    }
  }

  public static void exits() {
    EffectPolicy current = policy;
    if (current != null) {
      current.exiting();
    }
  }

  public static void halts() {
    EffectPolicy current = policy;
    if (current != null) {
      current.halting();
    }
  }

  private static void tell(@Nullable Object file, Change change) {
    EffectPolicy current = policy;
    if (current != null && file != null) {
      current.changing(file, change);
    }
  }
}
