/** Reads and changes the parameters of other plugins' goals. */
@NullMarked
package io.github.pafl.maven.internal.goal;

import org.jspecify.annotations.NullMarked;
