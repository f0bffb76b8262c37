/** The user's settings, from the pom and from properties. */
@NullMarked
package io.github.pafl.maven.internal.settings;

import org.jspecify.annotations.NullMarked;
