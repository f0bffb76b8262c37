package io.github.pafl.maven.internal.changes;

import java.util.concurrent.TimeUnit;
import org.eclipse.jgit.internal.util.CleanupService;
import org.eclipse.jgit.lib.Config;
import org.eclipse.jgit.storage.file.FileBasedConfig;
import org.eclipse.jgit.util.FS;
import org.eclipse.jgit.util.SystemReader;

/**
 * Keeps JGit to reading one repository. Left alone it starts git to find settings, times the file
 * system for seconds by writing into .git, saves that in the home directory, and adds a shutdown
 * hook.
 */
final class SelfContainedGit extends SystemReader.Delegate {
  private SelfContainedGit() {
    super(SystemReader.getInstance());
  }

  /** This JGit is the plugin's own, in its own class loader. */
  static synchronized void install() {
    if (!(SystemReader.getInstance() instanceof SelfContainedGit)) {
      // JGit adds no hook if it has a service already, as under OSGi.
      new CleanupService();
      SystemReader.setInstance(new SelfContainedGit());
    }
  }

  @Override
  public FileBasedConfig openUserConfig(Config parent, FS fs) {
    return new NoFile(fs);
  }

  @Override
  public FileBasedConfig openSystemConfig(Config parent, FS fs) {
    return new NoFile(fs);
  }

  @Override
  public FileBasedConfig openJGitConfig(Config parent, FS fs) {
    return new NoFile(fs);
  }

  private static final class NoFile extends FileBasedConfig {
    NoFile(FS fs) {
      super(null, null, fs);
    }

    @Override
    public void load() {}

    @Override
    public boolean isOutdated() {
      return false;
    }

    @Override
    public long getTimeUnit(
        String section, String subsection, String name, long fallback, TimeUnit unit) {
      return section.equals("filesystem") ? unit.convert(2, TimeUnit.SECONDS) : fallback;
    }
  }
}
