/** One class for each source of evidence about a line. */
@NullMarked
package io.github.pafl.engine.internal.ranking.evidence;

import org.jspecify.annotations.NullMarked;
