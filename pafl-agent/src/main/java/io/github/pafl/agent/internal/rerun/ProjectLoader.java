package io.github.pafl.agent.internal.rerun;

import java.io.File;
import java.io.IOException;
import java.net.MalformedURLException;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.Collections;
import java.util.Enumeration;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Loads the project's directories anew, above libraries that stay loaded. As on the build's class
 * path, the project comes before its libraries.
 */
final class ProjectLoader extends URLClassLoader {
  static {
    registerAsParallelCapable();
  }

  private ProjectLoader(URL[] directories) {
    super(directories, getSystemClassLoader());
  }

  /** With no directories, all is on the class path. */
  static ClassLoader of(List<String> directories) throws MalformedURLException {
    URL[] urls = new URL[directories.size()];
    for (int i = 0; i < urls.length; i++) {
      urls[i] = new File(directories.get(i)).toURI().toURL();
    }
    return urls.length == 0 ? getSystemClassLoader() : new ProjectLoader(urls);
  }

  @Override
  protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
    synchronized (getClassLoadingLock(name)) {
      return findLoadedClass(name) == null
              && findResource(name.replace('.', '/') + ".class") != null
          ? findClass(name)
          : super.loadClass(name, resolve);
    }
  }

  @Override
  public @Nullable URL getResource(String name) {
    URL own = findResource(name);
    return own != null ? own : super.getResource(name);
  }

  @Override
  public Enumeration<URL> getResources(String name) throws IOException {
    List<URL> all = Collections.list(findResources(name));
    all.addAll(Collections.list(getSystemResources(name)));
    return Collections.enumeration(all);
  }
}
