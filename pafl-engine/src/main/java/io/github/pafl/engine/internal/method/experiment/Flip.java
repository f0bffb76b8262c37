package io.github.pafl.engine.internal.method.experiment;

/**
 * Another way for an execution of a branch to go.
 *
 * @param key what a switch is given in place of its own
 * @param line where it then goes
 * @param always whether all the other executions of that branch are forced too
 */
public record Flip(int node, int key, int line, boolean always) {
  Flip everyTime() {
    return new Flip(node, key, line, true);
  }
}
