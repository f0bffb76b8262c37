/** The plugin's goals. */
@NullMarked
package io.github.pafl.maven;

import org.jspecify.annotations.NullMarked;
