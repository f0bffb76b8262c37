package io.github.pafl.maven.internal.hook;

import io.github.pafl.maven.internal.settings.InvalidSettingException;
import io.github.pafl.maven.internal.settings.SettingsReader;
import java.io.File;
import java.util.List;
import org.apache.maven.MavenExecutionException;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.project.MavenProject;
import org.codehaus.plexus.classworlds.realm.ClassRealm;
import org.eclipse.aether.RepositorySystem;

/** Starts PAFL in the modules that declare the plugin, or in all if Maven itself has loaded it. */
final class Startup {
  private Startup() {}

  static void start(MavenSession session, RepositorySystem repositories)
      throws MavenExecutionException {
    // Maven names the class loader of a pom's extension so.
    boolean fromAPom =
        Startup.class.getClassLoader() instanceof ClassRealm realm
            && realm.getId().startsWith("extension>");
    List<MavenProject> modules =
        session.getProjects().stream()
            .filter(module -> !fromAPom || module.getPlugin(SettingsReader.PLUGIN_KEY) != null)
            .toList();
    SiteListing.addTo(session);
    try {
      BuildHook.watch(session, repositories, modules, "");
    } catch (InvalidSettingException e) {
      throw new MavenExecutionException(e.getMessage(), (File) null);
    }
  }
}
