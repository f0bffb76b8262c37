/** Path graphs, and ranking again after the reader's judgments. */
@NullMarked
package io.github.pafl.engine.internal.method.debug;

import org.jspecify.annotations.NullMarked;
