/** Interactive debugging: the graph of a suspect, and a ranking that learns from its reader. */
@NullMarked
package io.github.pafl.engine.internal.debug;

import org.jspecify.annotations.NullMarked;
