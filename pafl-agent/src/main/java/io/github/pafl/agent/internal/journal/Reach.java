package io.github.pafl.agent.internal.journal;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * What a run did outside its JVM: the directories that it wrote in, the addresses that it connected
 * to and the programs that it started. Half of a change can be dangerous, so a variant of the code
 * may reach only what the unchanged code did.
 */
public final class Reach {
  public static final String DIRECTORY = "write in ";
  public static final String ADDRESS = "connect to ";
  public static final String PROGRAM = "start ";

  /** Allows anything, as a limit. */
  public static final Reach UNLIMITED = new Reach(Collections.singleton("*"), "");

  public static final Reach NOTHING = new Reach(Collections.emptySet(), "");

  private static final String LIMIT_FILE = "reach.settings";
  private static final String LOG_FILE = "reach.log";

  /** Each completes "the test would ...". */
  public final Set<String> items;

  /** The item for which the run was stopped, or "". */
  public final String refused;

  public Reach(Set<String> items, String refused) {
    this.items = items;
    this.refused = refused;
  }

  public boolean allows(String item) {
    return items.contains("*") || items.contains(item) || items.contains(onAnyPort(item));
  }

  public Reach and(Reach other) {
    Set<String> both = new TreeSet<>(items);
    both.addAll(other.items);
    return new Reach(both, refused.isEmpty() ? other.refused : refused);
  }

  /**
   * Adds a second run of the same code. A host whose port differs between the two, as that of a
   * container does, is allowed on any port.
   */
  public Reach andAgain(Reach other) {
    Reach both = and(other);
    Set<String> gone = new TreeSet<>(items);
    gone.removeAll(other.items);
    for (String item : other.items) {
      if (item.startsWith(ADDRESS)
          && !items.contains(item)
          && gone.stream().anyMatch(old -> onAnyPort(old).equals(onAnyPort(item)))) {
        both.items.add(onAnyPort(item));
      }
    }
    return both;
  }

  /** Tells the agent of the directory to note what its JVM reaches, and to keep it within this. */
  public void writeAsLimit(File directory) throws IOException {
    write(new File(directory, LIMIT_FILE));
  }

  public static @Nullable Reach limitIn(File directory) throws IOException {
    File file = new File(directory, LIMIT_FILE);
    return file.isFile() ? read(file) : null;
  }

  public void writeAsLog(File directory) throws IOException {
    File partial = new File(directory, LOG_FILE + ".tmp");
    write(partial);
    Files.move(
        partial.toPath(), new File(directory, LOG_FILE).toPath(), StandardCopyOption.ATOMIC_MOVE);
  }

  public static Reach loggedIn(File directory) throws IOException {
    File file = new File(directory, LOG_FILE);
    return file.isFile() ? read(file) : NOTHING;
  }

  private static String onAnyPort(String item) {
    return item.startsWith(ADDRESS) ? item.replaceFirst(":\\d+$", ":*") : item;
  }

  private static Reach read(File file) throws IOException {
    try (DataInputStream in = Wire.open(file)) {
      return new Reach(new TreeSet<>(Wire.readList(in)), Wire.readText(in));
    }
  }

  private void write(File file) throws IOException {
    try (DataOutputStream out = Wire.create(file)) {
      Wire.writeList(out, new ArrayList<>(items));
      Wire.writeText(out, refused);
    }
  }
}
