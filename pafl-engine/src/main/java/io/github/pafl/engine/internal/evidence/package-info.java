/** What an analysis has to say about a block, in the one form that the ranking combines. */
@NullMarked
package io.github.pafl.engine.internal.evidence;

import org.jspecify.annotations.NullMarked;
