/** The main program of the JVM in which tests run again. */
package io.github.pafl.agent.internal.rerun;
