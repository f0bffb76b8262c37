/** The wording of what limits a report. */
@NullMarked
package io.github.pafl.engine.internal.warning;

import org.jspecify.annotations.NullMarked;
