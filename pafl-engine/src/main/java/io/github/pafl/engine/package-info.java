/** The engine's public API. Everything under {@code internal} may change in any release. */
@NullMarked
package io.github.pafl.engine;

import org.jspecify.annotations.NullMarked;
