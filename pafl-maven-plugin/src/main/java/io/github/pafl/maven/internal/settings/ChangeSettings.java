package io.github.pafl.maven.internal.settings;

import java.util.Optional;

/**
 * Whether recent changes count as evidence.
 *
 * @param base the branch or commit that this branch left, if the user named one
 */
public record ChangeSettings(boolean enabled, Optional<String> base) {}
