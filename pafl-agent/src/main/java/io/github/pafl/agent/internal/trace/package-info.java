/**
 * Builds the dependence graph of a run. It follows the project's methods with a stack, variables
 * and heap of its own, in which each value knows the node that made it.
 */
package io.github.pafl.agent.internal.trace;
