package io.github.pafl.engine.internal.method.spectrum;

/**
 * The four counts that a formula takes.
 *
 * @param ef failing runs that executed the block
 * @param ep passing runs that executed it
 * @param nf failing runs that did not
 * @param np passing runs that did not
 */
public record Counts(double ef, double ep, double nf, double np) {
  public double failing() {
    return ef + nf;
  }

  public double passing() {
    return ep + np;
  }
}
