package io.github.pafl.maven.internal.hook;

import io.github.pafl.maven.internal.project.BuildRoot;
import io.github.pafl.maven.internal.settings.SettingsReader;
import java.util.Objects;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.model.Plugin;
import org.apache.maven.model.ReportPlugin;
import org.apache.maven.model.Reporting;
import org.apache.maven.project.MavenProject;

/** Adds PAFL to a site's reports, so that the one plugin block serves for that too. */
final class SiteListing {
  private SiteListing() {}

  /** Changes the model only of a build that makes a site, and only where the user has not. */
  static void addTo(MavenSession session) {
    MavenProject root = BuildRoot.of(session).project();
    Plugin declared = root == null ? null : root.getPlugin(SettingsReader.PLUGIN_KEY);
    if (root == null
        || declared == null
        || session.getGoals().stream()
            .noneMatch(goal -> goal.matches("(.*:)?(post-)?site(-deploy)?|site:.*"))) {
      return;
    }
    Reporting reporting =
        Objects.requireNonNullElseGet(root.getModel().getReporting(), Reporting::new);
    if (reporting.getPlugins().stream()
        .noneMatch(plugin -> plugin.getKey().equals(SettingsReader.PLUGIN_KEY))) {
      ReportPlugin report = new ReportPlugin();
      report.setGroupId(declared.getGroupId());
      report.setArtifactId(declared.getArtifactId());
      report.setVersion(declared.getVersion());
      reporting.addPlugin(report);
      root.getModel().setReporting(reporting);
    }
  }
}
