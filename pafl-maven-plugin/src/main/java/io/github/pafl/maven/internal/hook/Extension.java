package io.github.pafl.maven.internal.hook;

import io.github.pafl.maven.internal.settings.InvalidSettingException;
import io.github.pafl.maven.internal.settings.SettingsReader;
import java.io.File;
import java.util.List;
import org.apache.maven.AbstractMavenLifecycleParticipant;
import org.apache.maven.MavenExecutionException;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.project.MavenProject;
import org.eclipse.aether.RepositorySystem;

/** Starts PAFL in the modules that declare the plugin as an extension. */
public final class Extension extends AbstractMavenLifecycleParticipant {
  @SuppressWarnings("NullAway.Init") // Set by Maven, as components.xml asks.
  RepositorySystem repositories;

  @Override
  public void afterProjectsRead(MavenSession session) throws MavenExecutionException {
    List<MavenProject> declaring =
        session.getProjects().stream()
            .filter(module -> module.getPlugin(SettingsReader.PLUGIN_KEY) != null)
            .toList();
    SiteListing.addTo(session);
    try {
      BuildHook.watch(session, repositories, declaring, "");
    } catch (InvalidSettingException e) {
      throw new MavenExecutionException(e.getMessage(), (File) null);
    }
  }
}
