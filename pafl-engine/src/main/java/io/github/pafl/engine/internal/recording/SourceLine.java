package io.github.pafl.engine.internal.recording;

import io.github.pafl.agent.internal.journal.Site;

/**
 * A line as a class file or a stack trace names it: its source by package and name, and its number.
 */
public record SourceLine(String source, int number) {
  public static SourceLine of(Site site) {
    return new SourceLine(site.code.source, site.code.line);
  }

  /** {@code Fare.java:9}. */
  public String shortName() {
    return source.substring(source.lastIndexOf('/') + 1) + ":" + number;
  }
}
