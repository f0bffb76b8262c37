package io.github.pafl.agent.internal.instrument;

import io.github.pafl.agent.internal.journal.AgentSettings;
import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jacoco.core.runtime.WildcardMatcher;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;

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

  private final List<ClassRoot> roots = new ArrayList<>();
  private final Map<String, List<ClassRoot>> rootsByPackage = new ConcurrentHashMap<>();
  private final Map<String, Boolean> builtAhead = new ConcurrentHashMap<>();
  private final WildcardMatcher includes;
  private final WildcardMatcher excludes;

  public ProjectClasses(AgentSettings settings) throws IOException {
    for (String path : settings.roots) {
      roots.add(new ClassRoot(roots.size(), new File(path), settings.mainRoots.contains(path)));
    }
    includes = matcher(settings.includes.isEmpty() ? Arrays.asList("*") : settings.includes);
    excludes = matcher(settings.excludes);
  }

  /** The first root that has the class, or null if it is not the project's. */
  @Nullable ClassRoot rootOf(String className) {
    String packagePath = className.substring(0, className.lastIndexOf('/') + 1);
    List<ClassRoot> candidates = rootsByPackage.get(packagePath);
    if (candidates == null) {
      candidates = new ArrayList<>();
      for (ClassRoot root : roots) {
        if (root.hasPackage(packagePath)) {
          candidates.add(root);
        }
      }
      rootsByPackage.put(packagePath, candidates);
    }
    for (ClassRoot root : candidates) {
      if (root.hasClass(className)) {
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
    return root.main && matches(includes, className) && !matches(excludes, className)
        ? Role.RANKED
        : Role.UNRANKED;
  }

  /**
   * Whether the class is a test of JUnit 3 or TestNG, which construct all tests before any runs.
   */
  boolean isBuiltAhead(String className) {
    Boolean known = builtAhead.get(className);
    if (known == null) {
      ClassRoot root = rootOf(className);
      known = className.equals("junit/framework/TestCase");
      if (root != null && !root.main) {
        byte[] classFile = root.read(className);
        String parent = new ClassReader(classFile).getSuperName();
        known =
            new String(classFile, StandardCharsets.ISO_8859_1)
                    .contains("Lorg/testng/annotations/Test;")
                || (parent != null && isBuiltAhead(parent));
      }
      builtAhead.put(className, known);
    }
    return known;
  }

  // JaCoCo's agent takes class names and its report takes file names. Both spellings match here.
  private static boolean matches(WildcardMatcher matcher, String className) {
    return matcher.matches(className)
        || matcher.matches(className + "/class")
        || matcher.matches("/" + className)
        || matcher.matches("/" + className + "/class");
  }

  private static WildcardMatcher matcher(List<String> patterns) {
    return new WildcardMatcher(String.join(":", patterns).replace('.', '/'));
  }
}
