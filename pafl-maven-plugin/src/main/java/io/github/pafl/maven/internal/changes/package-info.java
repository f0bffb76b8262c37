/** What version control says was edited lately. */
@NullMarked
package io.github.pafl.maven.internal.changes;

import org.jspecify.annotations.NullMarked;
