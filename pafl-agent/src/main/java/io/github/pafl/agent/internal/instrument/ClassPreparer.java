package io.github.pafl.agent.internal.instrument;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.Objects.requireNonNull;

import io.github.pafl.agent.internal.journal.AgentSettings;
import io.github.pafl.agent.internal.journal.ClassFiles;
import io.github.pafl.agent.internal.journal.Literals;
import java.io.Closeable;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;

/**
 * Instruments the project's classes before any test JVM starts, so that those only swap bytes. It
 * runs in Maven's JVM, and reads class files without loading them.
 */
public final class ClassPreparer implements Closeable {
  private static final byte[] NOTHING = new byte[0];

  private final List<ClassSource> sources = new ArrayList<>();
  private final Map<Integer, List<String>> listed = new HashMap<>();
  private final Map<String, Boolean> builtAhead = new HashMap<>();
  private final AgentSettings settings;
  private final ProjectClasses project;

  /**
   * Finds the classes of all roots.
   *
   * @param ready the packs among the settings' that are up to date, whose roots need no listing
   */
  public ClassPreparer(AgentSettings settings, Set<String> ready) throws IOException {
    this.settings = settings;
    List<ClassIndex> indexes = new ArrayList<>();
    for (int root = 0; root < settings.roots.size(); root++) {
      sources.add(new ClassSource(new File(settings.roots.get(root))));
      if (ready.contains(settings.packs.get(root))) {
        try (ClassPack pack = new ClassPack(new File(settings.packs.get(root)))) {
          indexes.add(pack.index);
        }
      } else {
        List<String> names = sources.get(root).list();
        listed.put(root, names);
        indexes.add(ClassIndex.of(names));
      }
    }
    project = new ProjectClasses(settings, indexes, Collections.emptyList());
  }

  /**
   * Writes the pack of a root that was not ready, and replaces any older one in one step.
   *
   * @param earlier a pack whose entries serve for unchanged classes. It may be missing or damaged.
   */
  public void prepare(int root, File earlier) throws IOException {
    List<String> names = new ArrayList<>(requireNonNull(listed.get(root)));
    names.sort(Comparator.comparingLong(ClassIndex::keyOf));
    Set<String> versioned = ClassSource.versionedAmong(names);
    Path pack = Paths.get(settings.packs.get(root));
    Path partial = Paths.get(pack + "." + System.nanoTime() + ".tmp");
    Files.createDirectories(requireNonNull(pack.getParent()));
    try {
      try (ClassPack kept = openOrNull(earlier);
          ClassPack.Writer out = new ClassPack.Writer(partial.toFile(), names.size())) {
        for (String name : names) {
          PreparedClass prepared = prepare(root, name, versioned.contains(name), kept);
          out.add(
              name,
              prepared,
              prepared.error.isEmpty() ? prepared.probed().needs : Collections.emptySet());
        }
      }
      Files.move(partial, pack, StandardCopyOption.ATOMIC_MOVE);
    } finally {
      Files.deleteIfExists(partial);
    }
  }

  @Override
  public void close() throws IOException {
    for (ClassSource source : sources) {
      source.close();
    }
  }

  private PreparedClass prepare(
      int root, String name, boolean versioned, @Nullable ClassPack kept) {
    try {
      byte[] classFile = sources.get(root).read(name);
      long checksum = ClassFiles.checksum(classFile);
      boolean ahead = isBuiltAhead(name);
      PreparedClass known = usable(kept, name);
      if (known != null
          && known.checksum == checksum
          && known.builtAhead == ahead
          && known.versioned == versioned) {
        return known;
      }
      // Also for a class that is excluded here, since another module's settings may rank it.
      CodeLines lines = project.root(root).main ? CodeLines.of(classFile, name) : CodeLines.NONE;
      ProbedClass probed = Instrumenter.addProbes(project, classFile, lines, checksum, ahead);
      return new PreparedClass(
          PreparedClass.crcOf(classFile),
          checksum,
          versioned,
          ahead,
          "",
          lines.toBytes(),
          probed.toBytes());
    } catch (IOException | RuntimeException e) {
      // It may be a mere resource, so only a JVM that loads it reports this.
      return new PreparedClass(
          0, 0, false, false, Literals.cut(e.toString(), 300), NOTHING, NOTHING);
    }
  }

  private @Nullable PreparedClass usable(@Nullable ClassPack kept, String name) {
    try {
      PreparedClass known = kept == null ? null : kept.find(name);
      return known != null && known.error.isEmpty() && known.probed().suits(project) ? known : null;
    } catch (IOException e) {
      return null;
    }
  }

  private static @Nullable ClassPack openOrNull(File pack) {
    try {
      return new ClassPack(pack);
    } catch (IOException e) {
      return null;
    }
  }

  private boolean isBuiltAhead(String className) throws IOException {
    Boolean known = builtAhead.get(className);
    if (known == null) {
      ClassRoot root = project.rootOf(className);
      known = className.equals("junit/framework/TestCase");
      // Ends the search, should damaged classes extend each other.
      builtAhead.put(className, known);
      if (root != null && !root.main) {
        byte[] classFile = sources.get(root.index).read(className);
        String parent = new ClassReader(classFile).getSuperName();
        known =
            new String(classFile, ISO_8859_1).contains("Lorg/testng/annotations/Test;")
                || (parent != null && isBuiltAhead(parent));
        builtAhead.put(className, known);
      }
    }
    return known;
  }
}
