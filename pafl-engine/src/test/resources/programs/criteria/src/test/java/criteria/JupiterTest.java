package criteria;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.fail;

import java.util.function.IntConsumer;
import org.assertj.core.api.SoftAssertions;
import org.hamcrest.MatcherAssert;
import org.hamcrest.Matchers;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.Test;
import org.mockito.Mockito;

class JupiterTest {
  @Test
  void jupiter() {
    assertEquals(6, Till.price(), "with a tip of " + Till.tip());
  }

  @Test
  void swapped() {
    assertEquals(Till.price(), 6);
  }

  @Test
  void assertAll() {
    Assertions.assertAll(
        () -> assertEquals(6, Till.price()),
        () -> assertEquals(1, Till.tip()),
        () -> assertEquals(3, Till.tax()));
  }

  @Test
  void assertJ() {
    assertThat(Till.tip()).isPositive();
    assertThat(Till.price()).as("price").isGreaterThan(1).isEqualTo(6);
  }

  @Test
  void collection() {
    assertThat(Till.receipt()).containsExactly("coffee");
  }

  @Test
  void soft() {
    SoftAssertions softly = new SoftAssertions();
    softly.assertThat(Till.price()).isEqualTo(6);
    softly.assertThat(Till.tip()).isEqualTo(1);
    softly.assertThat(Till.tax()).isEqualTo(3);
    softly.assertAll();
  }

  @Test
  void hamcrest() {
    Till.tip();
    MatcherAssert.assertThat(Till.price(), Matchers.is(6));
  }

  @Test
  void assertTrue() {
    Assertions.assertTrue(Till.isOpen(18));
  }

  @Test
  void guardedFail() {
    Till.tip();
    if (Till.price() != 6) {
      fail("the price is wrong");
    }
  }

  @Test
  void division() {
    Till.share(1);
  }

  @Test
  void nullPointer() {
    Till.nameLength(false);
  }

  @Test
  void missingException() {
    Till.tip();
    assertThrows(IllegalArgumentException.class, () -> Till.refund(-1));
  }

  @Test
  void missingExceptionByHand() {
    Till.tip();
    try {
      Till.refund(-1);
      fail("it should have thrown");
    } catch (IllegalArgumentException expected) {
      // As it should.
    }
  }

  @Test
  void verify() {
    IntConsumer bank = Mockito.mock(IntConsumer.class);
    Till.tip();
    Till.charge(bank);
    Mockito.verify(bank).accept(8);
  }

  @Test
  void captor() {
    IntConsumer bank = Mockito.mock(IntConsumer.class);
    Till.charge(bank);
    var amount = org.mockito.ArgumentCaptor.forClass(Integer.class);
    Mockito.verify(bank).accept(amount.capture());
    assertEquals(8, amount.getValue());
  }

  @Test
  void onlyTestCode() {
    Till.tip();
    int wrong = Integer.parseInt("4");
    assertEquals(5, wrong);
  }
}
