package io.github.pafl.maven.internal.hook;

import static java.util.Objects.requireNonNull;

import io.github.pafl.maven.internal.settings.InvalidSettingException;
import io.github.pafl.maven.internal.settings.SettingsReader;
import io.github.pafl.maven.internal.variant.DescribingBuild;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import org.apache.maven.execution.ExecutionEvent;
import org.apache.maven.execution.ExecutionListener;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.project.MavenProject;
import org.eclipse.aether.RepositorySystem;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/**
 * Listens to a build ahead of Maven's own listener.
 *
 * <p>A goal could not do this job: Surefire ends a failing build before any later goal runs.
 */
public final class BuildHook implements InvocationHandler {
  private static final String KEY = BuildHook.class.getName();

  private final @Nullable ExecutionListener next;
  private volatile Consumer<ExecutionEvent> watcher;

  private BuildHook(@Nullable ExecutionListener next, Consumer<ExecutionEvent> watcher) {
    this.next = next;
    this.watcher = watcher;
  }

  /** Watches the modules' tests from now on. However often it is called, a build has one hook. */
  public static void watch(
      MavenSession session,
      RepositorySystem repositories,
      List<MavenProject> modules,
      String executionId)
      throws InvalidSettingException {
    for (MavenProject module : modules) {
      SettingsReader.read(session, module, executionId);
    }
    Map<String, Object> data = session.getRequest().getData();
    synchronized (data) {
      // The extension and the goal may be in different class loaders, so they share only a map.
      @SuppressWarnings("unchecked")
      Map<String, String> watched = (Map<String, String>) data.get(KEY);
      if (watched == null) {
        watched = new ConcurrentHashMap<>();
        data.put(KEY, watched);
        BuildHook hook =
            new BuildHook(
                session.getRequest().getExecutionListener(),
                DescribingBuild.isRequested(session)
                    ? DescribingBuild.prepare(session)
                    : new BuildWatcher(watched, repositories)::on);
        Class<?>[] interfaces = {ExecutionListener.class};
        session
            .getRequest()
            .setExecutionListener(
                (ExecutionListener)
                    Proxy.newProxyInstance(
                        ExecutionListener.class.getClassLoader(), interfaces, hook));
      }
      for (MavenProject module : modules) {
        watched.put(module.getId(), executionId);
      }
    }
  }

  @Override
  public @Nullable Object invoke(Object proxy, Method method, Object[] arguments) throws Throwable {
    if (method.getDeclaringClass() == Object.class) {
      return method.invoke(this, arguments);
    }
    if (arguments != null && arguments[0] instanceof ExecutionEvent event) {
      try {
        watcher.accept(event);
      } catch (LinkageError e) {
        // PAFL's jars were replaced during the build, so not even its warnings can be loaded.
        LoggerFactory.getLogger(BuildHook.class)
            .warn(
                "PAFL: stopped, since it cannot load its own classes ({}). Install it again, and build again.",
                e.toString());
        watcher = ignored -> {};
      }
      if (event.getType() == ExecutionEvent.Type.SessionEnded) {
        end(event.getSession());
      }
    }
    try {
      return next == null ? null : method.invoke(next, arguments);
    } catch (InvocationTargetException e) {
      throw requireNonNull(e.getCause());
    }
  }

  private void end(MavenSession session) {

    // An IDE may use the request again.
    session.getRequest().getData().remove(KEY);
    session.getRequest().setExecutionListener(next);
  }
}
