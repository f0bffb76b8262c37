/** The one place where evidence is combined and blocks are put in order. */
@NullMarked
package io.github.pafl.engine.internal.ranking;

import org.jspecify.annotations.NullMarked;
