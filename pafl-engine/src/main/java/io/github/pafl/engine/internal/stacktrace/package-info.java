/** Evidence from the stack traces of failing tests. */
@NullMarked
package io.github.pafl.engine.internal.stacktrace;

import org.jspecify.annotations.NullMarked;
