/**
 * What a build keeps on disk for its agents, and the promise that none of it outlives the build.
 */
@NullMarked
package io.github.pafl.maven.internal.workspace;

import org.jspecify.annotations.NullMarked;
