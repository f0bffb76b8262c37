/** Runs experiments in test JVMs that are started from a plain description. */
@NullMarked
package io.github.pafl.engine.internal.run;

import org.jspecify.annotations.NullMarked;
