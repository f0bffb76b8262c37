package io.github.pafl.maven.internal.settings;

import java.util.List;
import java.util.Optional;

/**
 * Where the {@code report} goal finds other tools' data, and where it writes data for them. The
 * paths are as the user typed them.
 */
public record DataSettings(
    List<String> recordings,
    List<String> execFiles,
    List<String> xmlReports,
    List<String> classes,
    List<String> sources,
    Optional<String> gzoltar,
    Optional<String> exportGzoltar) {}
