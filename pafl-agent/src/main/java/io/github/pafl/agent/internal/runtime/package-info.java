/** What instrumented code calls while the tests run. */
package io.github.pafl.agent.internal.runtime;
