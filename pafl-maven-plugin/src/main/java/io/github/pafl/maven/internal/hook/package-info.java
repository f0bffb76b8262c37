/** Attaches PAFL to a build without changing its result. */
@NullMarked
package io.github.pafl.maven.internal.hook;

import org.jspecify.annotations.NullMarked;
