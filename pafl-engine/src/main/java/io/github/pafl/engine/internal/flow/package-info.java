/** The control flow and the dependences between lines, and what they say about faults. */
@NullMarked
package io.github.pafl.engine.internal.flow;

import org.jspecify.annotations.NullMarked;
