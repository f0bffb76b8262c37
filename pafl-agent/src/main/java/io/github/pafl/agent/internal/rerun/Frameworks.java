package io.github.pafl.agent.internal.rerun;

import io.github.pafl.agent.internal.journal.ProviderSettings;
import io.github.pafl.agent.internal.journal.RerunPlan;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.commons.ClassRemapper;
import org.objectweb.asm.commons.Remapper;

/**
 * Loads our adapters for the test frameworks that the project has.
 *
 * <p>They link against those frameworks, which the boot class loader cannot see. So this loader
 * defines copies below the class path. They get other names, or the JDK would come upon the
 * originals when it links a lambda.
 */
final class Frameworks extends ClassLoader {
  private static final String ORIGINALS = "io/github/pafl/agent/internal/adapter/";
  private static final String COPIES = "io/github/pafl/agent/internal/linked/";

  private Frameworks() {
    super(ClassLoader.getSystemClassLoader());
  }

  /** In the order in which to try them. */
  static List<Framework> present(RerunPlan plan, File scratch) throws ReflectiveOperationException {
    Frameworks loader = new Frameworks();
    // The JUnit Platform stands alone. Any other provider also runs the tests of those after it.
    String[][] adapters = {
      {"org.junit.platform.launcher.Launcher", "PlatformAdapter"},
      {"org.testng.TestNG", "TestNgAdapter"},
      {"org.junit.runner.Request", "JUnit4Adapter"},
      {"junit.framework.TestCase", "JUnit3Adapter"}
    };
    List<Framework> frameworks = new ArrayList<>();
    ProviderSettings.Kind kind = plan.provider.kind;
    int first =
        kind == ProviderSettings.Kind.TESTNG
            ? 1
            : kind == ProviderSettings.Kind.JUNIT4
                ? 2
                : kind == ProviderSettings.Kind.JUNIT3 ? 3 : 0;
    for (String[] adapter : Arrays.copyOfRange(adapters, first, first == 0 ? 1 : adapters.length)) {
      if (loader.getResource(adapter[0].replace('.', '/') + ".class") != null) {
        frameworks.add(
            loader
                .loadClass(COPIES.replace('/', '.') + adapter[1])
                .asSubclass(Framework.class)
                .getConstructor(RerunPlan.class, File.class)
                .newInstance(plan, scratch));
      }
    }
    return frameworks;
  }

  @Override
  protected Class<?> findClass(String name) throws ClassNotFoundException {
    String path = name.replace('.', '/');
    try (InputStream in =
        path.startsWith(COPIES)
            ? getResourceAsStream(path.replace(COPIES, ORIGINALS) + ".class")
            : null) {
      if (in == null) {
        throw new ClassNotFoundException(name);
      }
      ClassWriter copy = new ClassWriter(0);
      Remapper renaming =
          new Remapper(Opcodes.ASM9) {
            @Override
            public String map(String type) {
              return type.replace(ORIGINALS, COPIES);
            }
          };
      new ClassReader(in).accept(new ClassRemapper(copy, renaming), 0);
      byte[] bytes = copy.toByteArray();
      // With the agent's permissions, or a security manager would refuse the tests below an adapter
      // what it allowed them in the build.
      return defineClass(name, bytes, 0, bytes.length, Frameworks.class.getProtectionDomain());
    } catch (IOException e) {
      throw new ClassNotFoundException(name, e);
    }
  }
}
