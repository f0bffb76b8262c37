package boot;

import org.springframework.stereotype.Service;

@Service
public class Prices { // @prices
  public int single() {
    return 10; // @single
  }

  public int bulk(int discount) {
    return 100 + discount; // @fault
  }
}
