package io.github.pafl.agent.internal.rerun;

import java.util.Locale;
import java.util.Properties;
import java.util.TimeZone;

/** What tests commonly set for a whole JVM, as it was before any of them ran. */
final class JvmDefaults {
  private final Properties properties = (Properties) System.getProperties().clone();
  private final Locale locale = Locale.getDefault();
  private final TimeZone zone = TimeZone.getDefault();

  void restore() {
    System.setProperties((Properties) properties.clone());
    Locale.setDefault(locale);
    TimeZone.setDefault(zone);
  }
}
