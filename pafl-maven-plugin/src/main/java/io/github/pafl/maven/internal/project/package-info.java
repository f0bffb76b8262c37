/** Where a build's classes and their sources are. */
@NullMarked
package io.github.pafl.maven.internal.project;

import org.jspecify.annotations.NullMarked;
