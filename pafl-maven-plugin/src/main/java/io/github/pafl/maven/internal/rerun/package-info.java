/** Runs tests again, in JVMs of our own, after a build has failed. */
@NullMarked
package io.github.pafl.maven.internal.rerun;

import org.jspecify.annotations.NullMarked;
