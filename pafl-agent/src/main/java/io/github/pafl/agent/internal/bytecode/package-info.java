/**
 * What can be known of a method before it runs: its instructions, their names and its control flow.
 */
package io.github.pafl.agent.internal.bytecode;
