/** Rewrites classes as they load. */
package io.github.pafl.agent.internal.instrument;
