package bikehire.web;

/** A request that the terms of hire forbid. */
public class Refusal extends RuntimeException {
  public Refusal(String reason) {
    super(reason);
  }
}
