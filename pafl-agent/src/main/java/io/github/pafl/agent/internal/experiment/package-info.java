/** What the code of an experiment calls: forced branches, changed inputs and the guard. */
package io.github.pafl.agent.internal.experiment;
