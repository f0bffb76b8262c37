/** Gives each line that a test JVM ran to the tests that it belongs to. */
@NullMarked
package io.github.pafl.maven.internal.attribution;

import org.jspecify.annotations.NullMarked;
