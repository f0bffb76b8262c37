package io.github.pafl.maven.internal.settings;

/** A setting has a value that PAFL does not know: the one thing for which it fails a build. */
public final class InvalidSettingException extends Exception {
  private static final long serialVersionUID = 1;

  InvalidSettingException(String setting, String value, String valid) {
    super("PAFL: '" + value + "' is not a valid " + setting + " (pafl." + setting + "). " + valid);
  }
}
