/** Forces branches, to find those that would have made a test pass. */
@NullMarked
package io.github.pafl.engine.internal.investigation.branch;

import org.jspecify.annotations.NullMarked;
