/** The files by which the plugin and the agent talk. They live only as long as one build. */
package io.github.pafl.agent.internal.journal;
