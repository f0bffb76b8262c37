package shop;

import lombok.Builder;
import lombok.Value;

@Value
@Builder
public class Order {
  int price;
  int count;

  public int total() {
    return getPrice() + getCount(); // @fault
  }
}
