package io.github.pafl.maven.internal.collect;

import io.github.pafl.maven.internal.changes.Git;
import io.github.pafl.maven.internal.project.BuildRoot;
import io.github.pafl.maven.internal.stored.Inputs;
import io.github.pafl.maven.internal.workspace.Workspace;
import org.apache.maven.execution.MavenSession;

/** What the test executions of one build share. */
public final class BuildContext {
  final MavenSession session;
  final Workspace workspace;
  final Inputs inputs;
  final BuildRoot root;
  final String commit;

  public BuildContext(MavenSession session) {
    this.session = session;
    workspace =
        new Workspace(
            session
                .getRepositorySession()
                .getLocalRepository()
                .getBasedir()
                .toPath()
                .toAbsolutePath());
    inputs = TestInputs.ofSession(session);
    root = BuildRoot.of(session);
    commit = new Git(root.repository()).head();
  }

  public Workspace workspace() {
    return workspace;
  }

  public BuildRoot root() {
    return root;
  }
}
