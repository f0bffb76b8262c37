/** The rankings that need only a spectrum. */
@NullMarked
package io.github.pafl.engine.internal.method.coverage;

import org.jspecify.annotations.NullMarked;
