package boot;

import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.api.Test;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.boot.test.context.SpringBootTest;

@SpringBootTest
class SecondTest {
  @Autowired Prices prices;
  @Autowired Integer discount;

  @Test void bulk() { assertEquals(80, prices.bulk(discount)); }
}
