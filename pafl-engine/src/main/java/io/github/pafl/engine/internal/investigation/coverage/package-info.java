/** Records the coverage that the build could not, before and after tracing. */
@NullMarked
package io.github.pafl.engine.internal.investigation.coverage;

import org.jspecify.annotations.NullMarked;
