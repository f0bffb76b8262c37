package io.github.pafl.agent.internal.instrument;

import static java.util.Objects.requireNonNull;

import io.github.pafl.agent.internal.bytecode.ProjectClass;
import io.github.pafl.agent.internal.journal.AgentSettings;
import java.io.File;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jacoco.core.runtime.WildcardMatcher;
import org.jspecify.annotations.Nullable;

/**
 * Tells the project's classes from those of libraries.
 *
 * <p>It goes by name, not by where a class was loaded from, so it also holds for the packaged jar
 * and for frameworks with class loaders of their own.
 */
public final class ProjectClasses {
  /** What a class is to the project. */
  enum Role {
    LIBRARY,
    UNRANKED,
    RANKED
  }

  private final ClassRoot[] roots;
  private final List<ClassPack> packs;
  private final ClassIndex relocated;
  private final String[] compiledNames;
  private final @Nullable WildcardMatcher includes;
  private final @Nullable WildcardMatcher excludes;

  /** The packs are empty while they are still being written. */
  ProjectClasses(AgentSettings settings, List<ClassIndex> indexes, List<ClassPack> packs) {
    this.packs = packs;
    roots = new ClassRoot[indexes.size()];
    for (int i = 0; i < roots.length; i++) {
      roots[i] = new ClassRoot(i, settings, indexes.get(i));
    }
    relocated = ClassIndex.of(new ArrayList<>(settings.relocated.keySet()));
    compiledNames = new String[settings.relocated.size()];
    for (Map.Entry<String, String> each : settings.relocated.entrySet()) {
      compiledNames[relocated.positionOf(ClassIndex.keyOf(each.getKey()))] = each.getValue();
    }
    includes = matcher(settings.includes);
    excludes = matcher(settings.excludes);
  }

  /** Opens the packs now, so that no file has to be opened while tests run. */
  public static ProjectClasses open(AgentSettings settings) throws IOException {
    List<ClassPack> packs = new ArrayList<>();
    List<ClassIndex> indexes = new ArrayList<>();
    for (String path : settings.packs) {
      ClassPack pack = new ClassPack(new File(path));
      packs.add(pack);
      indexes.add(pack.index);
    }
    return new ProjectClasses(settings, indexes, packs);
  }

  /** The name that a loaded class was compiled under, by which the other methods know it. */
  public String compiledName(String loadedName) {
    int position =
        compiledNames.length == 0
            ? ClassIndex.ABSENT
            : relocated.positionOf(ClassIndex.keyOf(loadedName));
    return position == ClassIndex.ABSENT ? loadedName : compiledNames[position];
  }

  ProjectClass parse(byte[] classFile, ClassRoot root) {
    return new ProjectClass(classFile, root.main, this::compiledName, name -> rootOf(name) != null);
  }

  ClassRoot root(int index) {
    return roots[index];
  }

  /** What Maven prepared for a class of the root. */
  PreparedClass prepared(ClassRoot root, String className) throws IOException {
    return requireNonNull(packs.get(root.index).find(className));
  }

  /** The first root that has the class, or null if it is not the project's. */
  @Nullable ClassRoot rootOf(String className) {
    long key = ClassIndex.keyOf(className);
    for (ClassRoot root : roots) {
      if (root.classes.positionOf(key) != ClassIndex.ABSENT) {
        return root;
      }
    }
    return null;
  }

  /** Whether the class is main code that the includes and excludes let through. */
  boolean isRanked(String className) {
    return roleOf(className) == Role.RANKED;
  }

  Role roleOf(String className) {
    ClassRoot root = rootOf(className);
    if (root == null) {
      return Role.LIBRARY;
    }
    return root.main
            && (includes == null || matches(includes, className))
            && (excludes == null || !matches(excludes, className))
        ? Role.RANKED
        : Role.UNRANKED;
  }

  // JaCoCo's agent takes class names and its report takes file names. Both spellings match here.
  private static boolean matches(WildcardMatcher matcher, String className) {
    return matcher.matches(className)
        || matcher.matches(className + "/class")
        || matcher.matches("/" + className)
        || matcher.matches("/" + className + "/class");
  }

  /** Null for none, which spares most test JVMs the start of regular expressions. */
  private static @Nullable WildcardMatcher matcher(List<String> patterns) {
    return patterns.isEmpty()
        ? null
        : new WildcardMatcher(String.join(":", patterns).replace('.', '/'));
  }

  public boolean needs(ClassPack.Need need) {
    for (ClassPack pack : packs) {
      if (pack.has(need)) {
        return true;
      }
    }
    return false;
  }
}
