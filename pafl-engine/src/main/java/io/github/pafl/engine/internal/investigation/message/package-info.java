/** Reads the failures themselves, for one root cause and for the places that they name. */
@NullMarked
package io.github.pafl.engine.internal.investigation.message;

import org.jspecify.annotations.NullMarked;
