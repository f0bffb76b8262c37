package shop;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.mockito.Mockito.*;

import org.junit.jupiter.api.*;
import org.mockito.MockedStatic;

@TestMethodOrder(MethodOrderer.MethodName.class)
class MockTest {
  @Test
  void a_stubbed() {
    try (MockedStatic<Fare> fare = mockStatic(Fare.class)) {
      fare.when(() -> Fare.total(10, 10)).thenReturn(90);
      assertEquals(90, Fare.total(10, 10));
    }
  }

  @Test
  void b_callsThrough() {
    try (MockedStatic<Fare> fare = mockStatic(Fare.class, CALLS_REAL_METHODS)) {
      assertEquals(10, Fare.total(10, 1));
    }
  }

  @Test
  void c_afterTheMock() {
    assertEquals(90, Fare.total(10, 10));
  }
}
