/** What a build keeps on disk for its agents, and deletes however it ends. */
@NullMarked
package io.github.pafl.engine.internal.run.workspace;

import org.jspecify.annotations.NullMarked;
