/** The project's classes and sources, read and never loaded. */
@NullMarked
package io.github.pafl.engine.internal.recording.code;

import org.jspecify.annotations.NullMarked;
