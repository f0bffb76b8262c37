package shop;

import io.micronaut.context.annotation.Value;

@jakarta.inject.Singleton
public class Counter {
  private final Postage postage;
  private final int fee;

  Counter(Postage postage, @Value("${shop.fee:0}") int fee) {
    this.postage = postage;
    this.fee = fee;
  }

  public int quote(int grams, boolean abroad) {
    return postage.cents(grams, abroad) + fee;
  }
}
