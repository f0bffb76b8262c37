/**
 * The agent's entry point. The agent is a guest in the user's JVM: it prints and throws nothing.
 */
package io.github.pafl.agent.internal;
