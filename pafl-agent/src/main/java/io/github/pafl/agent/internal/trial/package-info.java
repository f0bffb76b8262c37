/** What the code of an experiment calls: forced branches, changed inputs and the guard. */
@NullMarked
package io.github.pafl.agent.internal.trial;

import org.jspecify.annotations.NullMarked;
