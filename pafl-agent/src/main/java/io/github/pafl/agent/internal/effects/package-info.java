/** What a test does outside its JVM: the calls woven into the JDK, and how a re-run is undone. */
package io.github.pafl.agent.internal.effects;
