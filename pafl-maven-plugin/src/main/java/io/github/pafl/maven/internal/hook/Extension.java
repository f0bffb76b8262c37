package io.github.pafl.maven.internal.hook;

import org.apache.maven.AbstractMavenLifecycleParticipant;
import org.apache.maven.MavenExecutionException;
import org.apache.maven.execution.MavenSession;
import org.eclipse.aether.RepositorySystem;
import org.slf4j.LoggerFactory;

/**
 * What Maven loads first. It is compiled for Java 8, and on a JDK that is too old for the rest of
 * PAFL it loads none of that.
 */
public final class Extension extends AbstractMavenLifecycleParticipant {
  @SuppressWarnings("NullAway.Init") // Set by Maven, as components.xml asks.
  RepositorySystem repositories;

  @Override
  public void afterProjectsRead(MavenSession session) throws MavenExecutionException {
    String java = System.getProperty("java.specification.version").replaceFirst("^1\\.", "");
    if (Integer.parseInt(java) >= 17) {
      Startup.start(session, repositories);
    } else if (session.getRequest().getData().put(Extension.class.getName(), true) == null) {
      LoggerFactory.getLogger(Extension.class)
          .info(
              "PAFL is off in this build: it needs Maven to run on Java 17 or later, and this is Java {}.",
              java);
    }
  }
}
