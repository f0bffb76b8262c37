/** Everything that PAFL tells the user when it cannot do its whole job. */
@NullMarked
package io.github.pafl.maven.internal.warning;

import org.jspecify.annotations.NullMarked;
