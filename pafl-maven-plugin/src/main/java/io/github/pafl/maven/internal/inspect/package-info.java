/** Answers questions about a failing run in plain text, from the model that the pages show. */
@NullMarked
package io.github.pafl.maven.internal.inspect;

import org.jspecify.annotations.NullMarked;
