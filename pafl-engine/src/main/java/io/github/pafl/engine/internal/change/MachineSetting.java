package io.github.pafl.engine.internal.change;

/** What a JVM takes from its machine, unless it is told otherwise. */
public enum MachineSetting {
  ZONE("the time zone"),
  LOCALE("the locale"),
  CHARSET("the charset"),
  DATE("the date");

  /** For the user, and the key under which a green build remembers its value. */
  public final String words;

  MachineSetting(String words) {
    this.words = words;
  }
}
