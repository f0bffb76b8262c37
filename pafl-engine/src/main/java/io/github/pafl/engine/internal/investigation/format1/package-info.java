/** Turns the experiments of a format 1 recording into findings. */
@NullMarked
package io.github.pafl.engine.internal.investigation.format1;

import org.jspecify.annotations.NullMarked;
