package io.github.pafl.agent.internal.journal;

import org.jspecify.annotations.Nullable;

/**
 * State that the JDK or the machine holds for all tests, so that no field of the project shows it.
 */
public enum Global {
  PROPERTY("the system property", "a system property"),
  FILE("the file", "a file"),
  LOCALE("the default locale", "the default locale"),
  ZONE("the default time zone", "the default time zone"),
  CHARSET("the default charset", "the default charset"),
  /** What a call reads that may use the locale or the time zone. */
  FORMATS("the default locale or time zone", "the default locale or time zone");

  /** Starts the label of a write in a stored trace, and so is part of that format. */
  private final String stored;

  /** What to call it where its name is not known, or is not to be shown. */
  public final String general;

  Global(String stored, String general) {
    this.stored = stored;
    this.general = general;
  }

  /** Whether there are many of its kind, which a call tells apart by a name. */
  public boolean isNamed() {
    return this == PROPERTY || this == FILE;
  }

  /** The label of one that has this name, which may be "". */
  public String label(String name) {
    return name.isEmpty() ? stored : stored + " " + name;
  }

  /** The one that a site writes, or null if it writes none. */
  public static @Nullable Global writtenAt(Site site) {
    for (Global global : values()) {
      if (site.role == Site.Role.WRITE && site.label.startsWith(global.stored)) {
        return global;
      }
    }
    return null;
  }
}
