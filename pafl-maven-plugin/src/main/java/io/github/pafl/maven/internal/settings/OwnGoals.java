package io.github.pafl.maven.internal.settings;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStreamReader;
import java.io.Reader;
import org.apache.maven.plugin.descriptor.PluginDescriptorBuilder;
import org.codehaus.plexus.configuration.PlexusConfigurationException;

/** Names this plugin's goals in full, which works whether or not a pom declares the plugin. */
public final class OwnGoals {
  private static final String VERSION = readVersion();

  private OwnGoals() {}

  public static String named(String goal) {
    return SettingsReader.PLUGIN_KEY + ":" + VERSION + ":" + goal;
  }

  private static String readVersion() {
    // Unlike plugin.xml, no other plugin on the class path has a file of this name.
    String name =
        "/META-INF/maven/" + SettingsReader.PLUGIN_KEY.replace(':', '/') + "/plugin-help.xml";
    try (Reader in =
        new InputStreamReader(requireNonNull(OwnGoals.class.getResourceAsStream(name)), UTF_8)) {
      return new PluginDescriptorBuilder().build(in).getVersion();
    } catch (IOException | PlexusConfigurationException e) {
      throw new IllegalStateException("PAFL's own descriptor cannot be read", e);
    }
  }
}
