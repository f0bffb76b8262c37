package shop

import org.junit.jupiter.api.Test

class PostageTest {
  @Test
  void light() {
    assert new Postage().total([100, 200]) == 240
  }

  @Test
  void heavy() {
    def postage = new Postage()
    assert postage.total([100, 650]) == 300
  }
}
