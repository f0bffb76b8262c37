/** Analyses of coverage and verdicts alone. */
@NullMarked
package io.github.pafl.engine.internal.coverage;

import org.jspecify.annotations.NullMarked;
